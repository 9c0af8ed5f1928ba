#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "driver/campaign/legality/formats.h"

namespace refute::campaign {

// An input that is made when it is first wanted. One thread at a time may use it.
class LazyCase {
 public:
  explicit LazyCase(Case test) : made_(std::move(test)) {}
  explicit LazyCase(std::function<std::optional<Case>()> make) : make_(std::move(make)) {}

  // Null if it could not be made.
  const Case* get() {
    if (make_) finishes_in_time([&] { made_ = std::exchange(make_, {})(); });
    return made_ ? &*made_ : nullptr;
  }

 private:
  std::function<std::optional<Case>()> make_;
  std::optional<Case> made_;
};

// The legal inputs on which sanitized builds are tried. All solutions get the same.
struct TrialInputs {
  std::vector<LazyCase> large;  // the most telling first
  std::vector<LazyCase> small;  // in order of size, to show which findings do no harm

  // The format must have a generator. `legality` must outlive these inputs.
  void add_worst_cases(const Legality& legality, const SharedFormat& working, std::uint64_t seed);

  // The largest of these, which the user's generators made, and some small ones.
  void add_generated(std::vector<Case> generated);

  // A few go first: those with no answer, as an earlier suspicion's is, and then the largest.
  void add_stored(const std::vector<Case>& stored);
};

}  // namespace refute::campaign
