#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "generators/ranges.h"

namespace refute::generators {

// A few values with weights.
class WeightedValues {
 public:
  static constexpr std::size_t kMostValues = 16;  // `draw` goes through them all

  // `value_at(index)` gives each of up to kMostValues values. The weights may be even or very
  // uneven, and some may be zero.
  template <class ValueAt>
  static WeightedValues of(std::size_t count, Dice& dice, const ValueAt& value_at) {
    WeightedValues weights;
    weights.count_ = std::min(count, kMostValues);
    for (std::size_t i = 0; i < weights.count_; ++i) weights.values_[i] = value_at(i);
    weights.weigh(dice);
    return weights;
  }

  bool empty() const { return count_ == 0; }

  Value draw(Dice& dice) const {
    const std::size_t ticket = dice.below(running_weights_[count_ - 1]);
    std::size_t index = 0;
    for (std::size_t i = 0; i + 1 < count_; ++i) index += running_weights_[i] <= ticket ? 1 : 0;
    return values_[index];
  }

 private:
  void weigh(Dice& dice);

  std::size_t count_ = 0;
  std::array<Value, kMostValues> values_{};
  std::array<std::uint32_t, kMostValues> running_weights_{};
};

}  // namespace refute::generators
