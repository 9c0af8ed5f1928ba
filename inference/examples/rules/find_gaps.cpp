// Values that never occur between the bounds: all but a few, or all but every so many.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "inference/examples/rules/rules.h"

namespace refute::inference {
namespace {

// Different values that must share a remainder before it counts as a rule, and among how many.
constexpr std::size_t kValuesForStride = 3;
constexpr std::size_t kRoundsForStride = 8;
// A count that is one of 10, 100 and 1000 is only the generator's choice of sizes.
constexpr Value kLongestStrideOfCount = 4;

// Such as -1 and 1, or the powers of two.
bool list_values(const Column& column, ColumnRange& range) {
  const auto seen = closed_set<Value>(column.values, std::identity{});
  if (!seen || __int128{*seen->rbegin()} - *seen->begin() < std::ssize(*seen)) return false;
  range.listed.assign(seen->begin(), seen->end());
  return true;
}

// Always even, always odd, always a multiple of five.
void find_step(const Table& table, LearnedRules& rules, ColumnId id) {
  const Value stride = common_stride(table, id);
  if (stride == 1) return;
  ColumnRange& range = rules.ranges[id];
  if (!range.floors.empty() || !table.columns[id].is_integer()) {
    return rules.add(LearnedRule::Kind::require, table.columns[id].scope,
                     fmt::format("require ({{0}} - {}) % {} == 0", range.seen_low, stride), {id});
  }
  range.step = stride;
  range.low += (range.seen_low - range.low) % stride;
}

}  // namespace

Value common_stride(const Table& table, ColumnId column) {
  const std::vector<Value>& values = table.columns[column].values;
  Value stride = 0;
  std::set<Value> different;
  for (const Value value : values) {
    Value distance = 0;
    if (__builtin_sub_overflow(std::max(value, values[0]), std::min(value, values[0]), &distance))
      return 1;
    stride = std::gcd(stride, distance);
    if (stride == 1) return 1;
    if (different.size() < kValuesForStride) different.insert(value);
  }
  const bool is_habit = stride > kLongestStrideOfCount && table.sizes_something(column);
  return different.size() < kValuesForStride || values.size() < kRoundsForStride || is_habit
             ? 1
             : stride;
}

void find_gaps(const Table& table, LearnedRules& rules) {
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const Column& column = table.columns[id];
    if (!(column.is_integer() || column.measures) || rules.is_endpoint(id)) continue;
    ColumnRange& range = rules.ranges[id];
    const bool is_free = column.is_integer() && !is_count(table, rules, id) &&
                         range.ceilings.empty() && range.floors.empty();
    if (!is_free || !list_values(column, range)) find_step(table, rules, id);
  }
}

}  // namespace refute::inference
