#pragma once

#include <cstddef>
#include <vector>

#include "generators/building/strategy.h"

namespace refute::generators {

// Runs that cost programs most.
enum class Extreme {
  random,
  maximum,
  minimum,
  near_maximum,
  ascending,
  descending,
  shuffled,  // all different, as far as the range goes
  mountain,
  alternating,
  two_values,
  primes,
  composites,
  colliding,  // multiples of a size that hash tables take
  constant,   // the favourite
  dominant,   // the favourite, but for one in a hundred
  half_dense,
  last_differs,  // the favourite, and the rival once
  fibonacci,
  self_similar,  // in some other way
  halves,        // the favourite, then the rival
};

constexpr std::size_t kExtremeCount = static_cast<std::size_t>(Extreme::halves) + 1;

// The two values that patterns are made of.
struct Contrast {
  Value favourite;
  Value rival;
};

std::vector<Value> extreme_run(Extreme extreme, Range range, Shape shape, Contrast contrast,
                               Dice& dice);

// The nearest thing to it in which no value repeats; `range` has room for that.
std::vector<Value> extreme_distinct_run(Extreme extreme, Range range, std::size_t count,
                                        Dice& dice);

}  // namespace refute::generators
