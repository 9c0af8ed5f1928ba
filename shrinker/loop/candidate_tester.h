#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_set>

#include "shrinker/model/indexed_input.h"
#include "shrinker/shrinker.h"

namespace refute::shrinker {

// The way from a candidate to a run: repair, validate, order, cache. Keeps the best input so far.
class CandidateTester {
 public:
  CandidateTester(const FormatFacts& facts, format::Input failing, const Callbacks& callbacks);

  const IndexedInputPtr& best() const { return best_; }
  std::size_t runs() const { return runs_; }

  // Once true, it stays so.
  bool out_of_budget();

  // Runs a valid candidate if it is new and smaller than the best. True if it is now the best.
  bool improve(format::Input candidate, PassStatistics& statistics);

  // The same for any candidate of at most `most_values`. Returns it if it fails, or did before.
  IndexedInputPtr explore(format::Input candidate, std::size_t most_values,
                          PassStatistics& statistics);

 private:
  template <typename Wanted>
  IndexedInputPtr attempt(format::Input candidate, const Wanted& wanted,
                          PassStatistics& statistics);

  const FormatFacts& facts_;
  const Callbacks& callbacks_;
  IndexedInputPtr best_;
  std::unordered_set<std::uint64_t> seen_;  // what was run, and what repair changed or refused
  std::unordered_set<std::uint64_t> failed_;
  std::size_t runs_ = 0;
  bool out_of_budget_ = false;
};

}  // namespace refute::shrinker
