#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>

#include "format/arithmetic.h"
#include "format/bounds.h"
#include "format/input_index.h"
#include "support/dice.h"

// Arithmetic on ranges that may span all 64 bits.
namespace refute::generators {

using format::BlockId;
using format::FieldId;
using format::InputIndex;
using format::Range;
using format::Shape;
using format::Span;
using format::Value;
using format::Wide;

constexpr Value kLeastValue = std::numeric_limits<Value>::min();
constexpr Value kGreatestValue = std::numeric_limits<Value>::max();
constexpr Range kAllValues{kLeastValue, kGreatestValue};
constexpr Range kEmptyRange{1, 0};

constexpr bool is_empty(Range range) { return range.low > range.high; }

constexpr bool contains(Range range, Wide value) {
  return range.low <= value && value <= range.high;
}

// One less than the number of values.
constexpr std::uint64_t span_of(Range range) {
  return static_cast<std::uint64_t>(range.high) - static_cast<std::uint64_t>(range.low);
}

constexpr Value above(Value base, std::uint64_t distance) {
  return static_cast<Value>(static_cast<std::uint64_t>(base) + distance);
}

constexpr Value beneath(Value base, std::uint64_t distance) {
  return static_cast<Value>(static_cast<std::uint64_t>(base) - distance);
}

constexpr Value middle_of(Range range) { return above(range.low, span_of(range) / 2); }

inline Value uniform(Dice& dice, Range range) {
  return above(range.low, dice.up_to(span_of(range)));
}

constexpr Value clamp_to(Range range, Wide value) {
  return static_cast<Value>(std::clamp<Wide>(value, range.low, range.high));
}

inline Wide sum_of(std::span<const Value> values) {
  return std::accumulate(values.begin(), values.end(), Wide{0});
}

// The part of `range` from `low` to `high`; perhaps empty.
constexpr Range cut_to(Range range, Wide low, Wide high) {
  if (low > high || low > range.high || high < range.low) return kEmptyRange;
  return {clamp_to(range, low), clamp_to(range, high)};
}

}  // namespace refute::generators
