#include "format/listed.h"

#include <algorithm>
#include <limits>

#include "format/arithmetic.h"

namespace refute::format {

Range current_bounds(const ListedRange& listed, std::span<const Value> current) {
  if (listed.low.op == Expr::Op::constant && listed.high.op == Expr::Op::constant) {
    return {listed.low.constant, listed.high.constant};
  }
  const std::optional<Value> low = evaluate(listed.low, current);
  const std::optional<Value> high = evaluate(listed.high, current);
  return low && high ? Range{*low, *high} : Range{1, 0};
}

Range listed_within(const Field& field, Range range, std::span<const Value> current) {
  Range found{std::numeric_limits<Value>::max(), std::numeric_limits<Value>::min()};
  for (const ListedRange& listed : field.listed) {
    const Range ends = current_bounds(listed, current);
    Wide low = std::max(ends.low, range.low);
    Wide high = std::min(ends.high, range.high);
    if (low > high) continue;
    if (listed.step > 1) {
      const auto past_step = [&](Wide value) {
        return static_cast<std::uint64_t>(value - ends.low) % listed.step;
      };
      if (const Wide past = past_step(low); past > 0) low += listed.step - past;
      high -= past_step(high);
      if (low > high) continue;
    }
    found = {std::min(found.low, static_cast<Value>(low)),
             std::max(found.high, static_cast<Value>(high))};
    if (found == range) break;
  }
  return found;
}

Value nearest_listed(const Field& field, Value value, Range bounds,
                     std::span<const Value> current) {
  const Range below = listed_within(field, {bounds.low, value}, current);
  const Range above = listed_within(field, {value, bounds.high}, current);
  if (above.low > above.high) return below.low > below.high ? value : below.high;
  if (below.low > below.high) return above.low;
  return Wide{above.low} <= -Wide{below.high} ? above.low : below.high;
}

}  // namespace refute::format
