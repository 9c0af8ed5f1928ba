#include "inference/examples/layout/count_uses.h"

#include <algorithm>

namespace refute::inference {
namespace {

// For each place that a count stands further along its line.
constexpr Cost kLaterCountCost = 0.125;
constexpr Cost kOuterCountCost = 0.25;
constexpr Cost kOutOfOrderCost = 0.5;
constexpr Cost kReusedCountCost = 1;
// With the cost of reuse, more than that of n - 1: a tree, then n - 1 queries.
constexpr Cost kSecondRepeatCost = 2;
// Rows of up to four numbers are records, such as "u v w", more often than they are a grid.
constexpr Cost kNarrowRowCost = 2;
constexpr std::size_t kNarrowRow = 4;

}  // namespace

CountUses::CountUses(const LineLayout& layout) : layout_(layout) {
  for (const LayoutStep& step : layout) {
    for (const CountPlace place : step.count.names()) by_repeats_.insert(place);
  }
}

Cost CountUses::use(const Size& size) {
  Cost cost = 0;
  for (const CountPlace place : size.names()) {
    if (!used_.empty() && place < *used_.rbegin()) cost += kOutOfOrderCost;
    if (!used_.insert(place).second) cost += kReusedCountCost;
    cost += kLaterCountCost * static_cast<Cost>(place.token);
  }
  return cost;
}

Cost CountUses::use_for_repeat(StepId repeat) {
  const Size& count = layout_[repeat].count;
  const bool is_second =
      std::ranges::any_of(std::span(layout_).first(repeat), [&](const LayoutStep& step) {
        return count.form != Form::constant && step.count.names() == count.names();
      });
  return use(count) + (is_second ? kSecondRepeatCost : 0);
}

Cost CountUses::doubt(StepId line, const Size& length, std::optional<std::size_t> width) const {
  const bool reused = used_.contains(length.x) || by_repeats_.contains(length.x);
  Cost cost = reused ? kReusedCountCost : 0;
  const StepId parent = layout_[line].parent;
  if (parent == kTop) return cost;
  if (parent + 1 == line && width && *width <= kNarrowRow) {
    const CountPlace rows = layout_[parent].count.x;
    const bool square = rows == length.x && rows.token == 0;
    const bool transposed = length.x < rows;
    if (*width <= 2 || (reused && !square) || transposed) cost += kNarrowRowCost;
  }
  return cost + (length.x.step < parent && !is_list(layout_, parent) ? kOuterCountCost : 0);
}

}  // namespace refute::inference
