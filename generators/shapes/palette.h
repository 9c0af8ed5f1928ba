#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "generators/ranges.h"

namespace refute::generators {

// A few values with weights.
class Palette {
 public:
  static constexpr std::size_t kMostColours = 16;  // `draw` goes through them all

  // `colour(index)` gives each of up to kMostColours values. The weights may be even or very
  // uneven, and some may be zero.
  template <class Colour>
  static Palette of(std::size_t count, Dice& dice, const Colour& colour) {
    Palette palette;
    palette.count_ = std::min(count, kMostColours);
    for (std::size_t i = 0; i < palette.count_; ++i) palette.colours_[i] = colour(i);
    palette.weigh(dice);
    return palette;
  }

  bool empty() const { return count_ == 0; }

  Value draw(Dice& dice) const {
    const std::size_t ticket = dice.below(running_weights_[count_ - 1]);
    std::size_t index = 0;
    for (std::size_t i = 0; i + 1 < count_; ++i) index += running_weights_[i] <= ticket ? 1 : 0;
    return colours_[index];
  }

 private:
  void weigh(Dice& dice);

  std::size_t count_ = 0;
  std::array<Value, kMostColours> colours_{};
  std::array<std::uint32_t, kMostColours> running_weights_{};
};

}  // namespace refute::generators
