#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "generators/ranges.h"

namespace refute::generators {

enum class Order {
  // These keep the values.
  as_drawn,
  ascending,
  descending,
  nearly_ascending,
  rotated,
  zigzag,
  sorted_runs,
  mountain,
  // These copy some over others.
  stretches,
  periodic,
  palindrome,
  self_similar,
};

// Whether the order in which the values were drawn is lost.
constexpr bool sorts_first(Order order) {
  return order >= Order::ascending && order <= Order::zigzag;
}

Order pick_order(Dice& dice, bool keep_values);

// `row_length` is that of a grid, whose patterns may follow its rows; else the number of values.
void arrange(std::span<Value> values, Order order, std::size_t row_length, Dice& dice);

// Distinct and ascending, each at most `gap` above the one before, and within `range`, which has
// room for them. They lie as near to `start` as they can.
std::vector<Value> rising_values(std::size_t count, Range range, Value start, std::uint64_t gap,
                                 Dice& dice);

}  // namespace refute::generators
