#include "shrinker/ladder.h"

#include <algorithm>
#include <cmath>

namespace refute::shrinker {

std::optional<Value> Ladder::next() {
  if (tried_ > accepted_) ceiling_ = tried_ - 1;
  if (accepted_ >= ceiling_) return std::nullopt;
  tried_ = std::clamp(guess(step_++), accepted_ + 1, ceiling_);
  return tried_;
}

Value Ladder::guess(int step) const {
  const Value middle = ceiling_ - (ceiling_ - accepted_) / 2;
  if (search_ != Search::value) {
    if (step > 1) return middle;
    return (step == 0) == (search_ == Search::bold) ? reach_ : 1;
  }
  if (step < 2) return reach_ - step;
  if (step == 2) return 1;
  // The remainder lies between these two. While they are far apart, square the lower or take their
  // geometric mean.
  const auto least = static_cast<double>(reach_ - ceiling_);
  const auto most = static_cast<double>(reach_ - accepted_);
  if (step == 3 || most < 4 * least) return middle;
  return reach_ - static_cast<Value>(std::min(least * least, std::sqrt(least * most)));
}

}  // namespace refute::shrinker
