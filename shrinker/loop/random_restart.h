#pragma once

#include <cstddef>
#include <optional>

#include "shrinker/loop/candidate_tester.h"
#include "shrinker/loop/random_edits.h"

namespace refute::shrinker {

// The search for a smaller input once every pass is stuck. It walks at random among failing inputs
// of about the best size and cuts from wherever it stands, and Callbacks::propose gives unrelated
// inputs. Only what is smaller than the best replaces it.
class RandomRestart {
 public:
  RandomRestart(CandidateTester& tester, const Callbacks& callbacks, PassStatistics& statistics);

  // Whether the best input changed. Each size has one allowance of runs.
  bool improve();

 private:
  std::size_t allowance();
  bool fails_on_any_values();

  void attempt();
  void propose();
  void change_in_place();
  void grow();
  void cut_and_change();
  void cut_and_redraw();

  // A null input is one that an edit left illegal.
  IndexedInputPtr grown();
  IndexedInputPtr cut(const IndexedInputPtr& from, bool many);
  void change_and_try(const IndexedInputPtr& from);
  // Whether it fails; the search then goes on from it.
  bool try_input(std::optional<format::Input> input);

  CandidateTester& tester_;
  const Callbacks& callbacks_;
  PassStatistics& statistics_;
  RandomEdits random_edits_;
  IndexedInputPtr current_;
  std::size_t proposals_ = 0;
  std::optional<std::size_t> searched_size_;
};

}  // namespace refute::shrinker
