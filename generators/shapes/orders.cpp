#include "generators/shapes/orders.h"

#include <functional>

#include "generators/shapes/self_similar.h"

namespace refute::generators {
namespace {

// Nearly half stay as drawn: the rest are special cases, each of which few faults need.
constexpr Weighted<Order> kOrderOdds[] = {
    {Order::as_drawn, 18},  {Order::self_similar, 2},     {Order::ascending, 4},
    {Order::descending, 4}, {Order::nearly_ascending, 2}, {Order::sorted_runs, 2},
    {Order::rotated, 1},    {Order::mountain, 2},         {Order::zigzag, 1},
    {Order::stretches, 4},  {Order::periodic, 3},         {Order::palindrome, 2}};

void sort_in_runs(std::span<Value> values, Dice& dice) {
  const std::size_t longest = 2 + dice.below(values.size());
  while (!values.empty()) {
    const auto run = values.first(std::min(values.size(), 1 + dice.below(longest)));
    std::ranges::sort(run);
    if (dice.one_in(3)) std::ranges::reverse(run);
    values = values.subspan(run.size());
  }
}

void fold_into_mountain(std::span<Value> values, Dice& dice) {
  const std::size_t peak = dice.one_in(2) ? values.size() / 2 : dice.below(values.size());
  std::ranges::sort(values.first(peak));
  std::ranges::sort(values.subspan(peak), std::greater<>());
  if (dice.one_in(3)) std::rotate(values.begin(), values.subspan(peak).begin(), values.end());
}

void interleave_ends(std::span<Value> values) {
  std::vector<Value> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = sorted[i % 2 == 0 ? i / 2 : values.size() - 1 - i / 2];
  }
}

// In a grid, these are patches.
void stretch_values(std::span<Value> values, std::size_t row_length, Dice& dice) {
  const std::size_t typical = 2 + dice.logarithmic(values.size() / 2);
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (dice.one_in(typical)) continue;
    values[i] = values[i - (i >= row_length && dice.one_in(2) ? row_length : 1)];
  }
}

// In a grid, these are stripes or a chessboard.
void repeat_prefix(std::span<Value> values, std::size_t row_length, Dice& dice) {
  const std::size_t period = 2 + dice.logarithmic(row_length / 2);
  if (period >= values.size()) return;
  const std::vector<Value> pattern(values.begin(),
                                   values.begin() + std::ssize(values.first(period)));
  const std::size_t row_shift = dice.below(2);
  const std::size_t column_shift =
      row_length == values.size() || row_shift == 0 ? 1 : dice.below(2);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = pattern[(i / row_length * row_shift + i % row_length * column_shift) % period];
  }
}

// A square grid may be mirrored in its diagonal instead.
void mirror(std::span<Value> values, std::size_t row_length, Dice& dice) {
  const bool diagonal = row_length * row_length == values.size() && dice.one_in(2);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t image =
        diagonal ? i % row_length * row_length + i / row_length : values.size() - 1 - i;
    if (image < i) values[i] = values[image];
  }
}

}  // namespace

Order pick_order(Dice& dice, bool keep_values) {
  const Order order = pick_weighted(kOrderOdds, dice);
  return keep_values && order >= Order::stretches ? Order::as_drawn : order;
}

void arrange(std::span<Value> values, Order order, std::size_t row_length, Dice& dice) {
  if (values.size() < 2) return;
  const auto anywhere = [&] { return values.begin() + uniform(dice, {0, std::ssize(values) - 1}); };
  switch (order) {
    case Order::as_drawn: break;
    case Order::ascending: std::ranges::sort(values); break;
    case Order::descending: std::ranges::sort(values, std::greater<>()); break;
    case Order::nearly_ascending: {
      std::ranges::sort(values);
      const auto first = anywhere();
      std::iter_swap(first, anywhere());
      break;
    }
    case Order::rotated:
      std::ranges::sort(values);
      std::rotate(values.begin(), anywhere(), values.end());
      break;
    case Order::sorted_runs: sort_in_runs(values, dice); break;
    case Order::mountain: fold_into_mountain(values, dice); break;
    case Order::zigzag: interleave_ends(values); break;
    case Order::stretches: stretch_values(values, row_length, dice); break;
    case Order::periodic: repeat_prefix(values, row_length, dice); break;
    case Order::palindrome: mirror(values, row_length, dice); break;
    case Order::self_similar: make_self_similar(values, dice); break;
  }
}

std::vector<Value> rising_values(std::size_t count, Range range, Value start, std::uint64_t gap,
                                 Dice& dice) {
  std::vector<Value> values(count);
  if (count > 1) gap = std::clamp<std::uint64_t>(gap, 1, span_of(range) / (count - 1));
  std::uint64_t rise = 0;
  for (std::size_t i = 1; i < count; ++i) {
    rise += gap == 1 ? 1 : 1 + dice.up_to(gap - 1);
    values[i] = above(0, rise);
  }
  start = clamp_to({range.low, beneath(range.high, rise)}, start);
  for (Value& value : values) value = above(start, static_cast<std::uint64_t>(value));
  return values;
}

}  // namespace refute::generators
