#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <unordered_set>
#include <vector>

#include "driver/campaign/case.h"
#include "driver/campaign/search/answer_traits.h"
#include "support/dice.h"

namespace refute::campaign {

struct Parent {
  SharedInput input;
  bool at_edge = false;  // its answer is among the most extreme
};

// The inputs worth mutating: the latest for each distinct trait of an answer, and the first to
// reach each piece of coverage. Its memory is bounded.
class Corpus {
 public:
  // Keeps the input where it belongs, and says how new its answer was.
  Worth offer(const SharedInput& input, std::span<const Trait> traits);

  // Keeps the input if any of the coverage is new, and says whether it was.
  bool offer_coverage(const SharedInput& input, std::span<const std::uint32_t> features);

  // Whether answers like this one, which has been offered, come up all the time.
  bool is_commonplace(std::span<const Trait> traits) const;

  // Whether this answer, which has been offered, is a rare exception to one that most inputs get.
  bool is_exception(std::span<const Trait> traits) const;

  // After a long time without a record, forgets the answers, so that another climb can start from
  // fresh inputs. `best` still remembers.
  void restart_if_stalled();

  bool empty() const;

  // Favours extreme answers, then rare ones. The corpus must not be empty.
  Parent pick(Dice& dice) const;
  Parent pick_by_coverage(Dice& dice) const;

  // One input for each first number of an answer, the least first.
  std::vector<std::pair<std::int64_t, SharedInput>> by_first_number() const;

  // At most `most` different inputs, the most extreme first.
  std::vector<SharedInput> best(std::size_t most) const;

 private:
  struct Bucket {
    std::int64_t key;    // equal for values that are too close to tell apart
    std::int64_t value;  // the input's own
    SharedInput input;
    std::size_t hits = 0;
  };
  using Buckets = std::vector<Bucket>;  // sorted by key

  Worth offer(const SharedInput& input, Trait trait);
  bool store(SharedInput& slot, const SharedInput& input, bool whatever_the_size);
  const Bucket* bucket_of(Trait trait) const;
  bool is_dominant(std::size_t hits) const;
  // Most answers are alike in every measure that most of them have.
  bool is_dominated() const;
  // With whether it is at the edge.
  std::pair<const Bucket*, bool> pick_bucket(Dice& dice) const;
  Measure pick_measure(Dice& dice) const;

  std::array<Buckets, kMeasures> by_measure_;
  std::array<std::size_t, kMeasures> offered_{};
  std::array<std::size_t, kMeasures> most_hits_{};  // of any one bucket
  std::unordered_set<std::uint32_t> covered_;
  std::vector<SharedInput> covering_;
  std::vector<SharedInput> retired_;
  std::size_t bytes_ = 0;
  std::size_t offers_ = 0;  // since the last restart
  std::size_t offers_at_record_ = 0;
};

}  // namespace refute::campaign
