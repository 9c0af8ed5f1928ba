#pragma once

#include <cstdint>
#include <span>

#include "generators/building/progress.h"

namespace refute::generators {

// Where in its range a number falls.
struct Magnitude {
  enum class Kind {
    uniform,
    small,  // near zero, or near the bound that is nearest to it
    near_low,
    near_high,
    near_ends,
    cluster,
    multiples,  // of one factor
    logarithmic,
    notable,  // where arithmetic breaks, and the programs' own constants
    echo,     // made of values that the input already holds
    mixed,    // each value takes another of these
  };

  Kind kind = Kind::uniform;
  std::uint64_t reach = 0;   // how near is near
  std::uint64_t anchor = 0;  // where a cluster lies, in 2^-64 of the range; or picks the factor
};

Magnitude pick_magnitude(Dice& dice, Value size);

// What a number may be made to resemble.
struct Surroundings {
  const Progress& progress;
  std::span<const Value> landmarks;
  Value size;
  Value unit;  // 1, or what 1.0 is for a real
};

Value draw_number(const Magnitude& magnitude, Range range, const Surroundings& around, Dice& dice);

// A landmark or a power of two, or a neighbour of one; perhaps outside `range`.
Wide notable_count(Range range, std::span<const Value> landmarks, Dice& dice);

}  // namespace refute::generators
