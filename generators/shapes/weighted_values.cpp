#include "generators/shapes/weighted_values.h"

namespace refute::generators {

void WeightedValues::weigh(Dice& dice) {
  enum class Balance { even, uneven, some_absent, one_dominant };
  constexpr Weighted<Balance> kOdds[] = {{Balance::even, 2},
                                         {Balance::uneven, 3},
                                         {Balance::some_absent, 2},
                                         {Balance::one_dominant, 3}};
  constexpr std::size_t kMostWeight = 8;     // uneven, yet every value still turns up
  constexpr std::size_t kMostDominance = 7;  // in doublings of all the other weights
  const Balance balance = pick_weighted(kOdds, dice);
  const std::size_t favourite = dice.below(count_);
  std::size_t total = 0;
  for (std::size_t i = 0; i < count_; ++i) {
    std::size_t weight = balance == Balance::even ? 1 : 1 + dice.below(kMostWeight);
    if (balance == Balance::some_absent && i != favourite && dice.one_in(2)) weight = 0;
    if (balance == Balance::one_dominant && i == favourite) {
      weight = count_ * kMostWeight / 2 << dice.logarithmic(kMostDominance);
    }
    running_weights_[i] = static_cast<std::uint32_t>(total += weight);
  }
}

}  // namespace refute::generators
