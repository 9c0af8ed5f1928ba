#include "format/bounds.h"

#include <algorithm>
#include <array>

#include "format/arithmetic.h"

namespace refute::format {
namespace {

struct Interval {
  Wide low;
  Wide high;

  Wide magnitude() const { return std::max(-low, high); }
};

Interval hull(const std::array<Wide, 4>& corners) {
  const auto [low, high] = std::ranges::minmax(corners);
  return {low, high};
}

Interval clamped(Wide low, Wide high) {
  return {std::clamp(low, -kHuge, kHuge), std::clamp(high, -kHuge, kHuge)};
}

Interval quotient_interval(Interval a, Interval b) {
  if (b.low == 0) b.low = 1;
  if (b.high == 0) b.high = b.low > 0 ? 1 : -1;
  if (b.low < 0 && b.high > 0) return {-a.magnitude(), a.magnitude()};
  return hull({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
}

Interval power_interval(Interval base, Interval exponent) {
  const Wide top = std::max<Wide>(1, saturating_power(base.magnitude(), exponent.high));
  if (base.low < 0) return {-top, top};
  return {base.low == 0 ? 0 : saturating_power(base.low, exponent.low), top};
}

Interval divisor_interval(Interval a, Interval b) {
  if (a.low == a.high && b.low == b.high) {
    const Wide divisor = common_divisor(a.low, b.low);
    return {divisor, divisor};
  }
  const auto limit = [](Interval of) { return of.low > 0 || of.high < 0 ? of.magnitude() : kHuge; };
  const Wide least_limit = std::min(limit(a), limit(b));
  if (least_limit < kHuge) return {1, least_limit};
  return {0, std::max(a.magnitude(), b.magnitude())};
}

Interval interval_of(const Expr& expr, std::span<const Range> ranges) {
  using enum Expr::Op;
  if (expr.op == constant) return {expr.constant, expr.constant};
  if (expr.op == field) return {ranges[expr.field].low, ranges[expr.field].high};
  const Interval a = interval_of(expr.operands[0], ranges);
  if (expr.op == abs) return {std::max({a.low, -a.high, Wide{0}}), a.magnitude()};
  if (expr.op == negation) return {0, 1};
  const Interval b = interval_of(expr.operands[1], ranges);
  switch (expr.op) {
    case add: return clamped(a.low + b.low, a.high + b.high);
    case subtract: return clamped(a.low - b.high, a.high - b.low);
    case multiply:
      return hull({saturating_product(a.low, b.low), saturating_product(a.low, b.high),
                   saturating_product(a.high, b.low), saturating_product(a.high, b.high)});
    case divide: return quotient_interval(a, b);
    case modulo: return {0, std::max<Wide>(0, b.magnitude() - 1)};
    case power: return power_interval(a, b);
    case min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case gcd: return divisor_interval(a, b);
    default: return {0, 1};
  }
}

}  // namespace

Range range_of(const Expr& expr, std::span<const Range> ranges) {
  const Interval interval = interval_of(expr, ranges);
  return {nearest_value(interval.low), nearest_value(interval.high)};
}

bool may_overflow(const Expr& expr, std::span<const Range> ranges) {
  const Interval interval = interval_of(expr, ranges);
  return !fits_value(interval.low) || !fits_value(interval.high);
}

Range declared_range(const Field& field, std::span<const Range> earlier) {
  const Value low = range_of(field.low, earlier).low;
  // Only a position can be empty, as in [i in 1..0]; then its range is never used.
  return {low, std::max(low, range_of(field.high, earlier).high)};
}

std::vector<Range> declared_ranges(const Format& format) {
  std::vector<Range> ranges;
  ranges.reserve(format.fields.size());
  for (const Field& field : format.fields) ranges.push_back(declared_range(field, ranges));
  return ranges;
}

std::vector<bool> count_fields(const Format& format) {
  std::vector<bool> counts(format.fields.size());
  const auto mark = [&](const Extent& extent) {
    for (const FieldId id : mentioned_fields(extent.length)) {
      counts[id] = format.fields[id].role != Role::position;
    }
  };
  // Rounds that only take from a bag print nothing, and are no more than the puts.
  const auto takes = [](const Statement& statement) {
    return std::holds_alternative<BagStep>(statement) && std::get<BagStep>(statement).takes();
  };
  for (const Field& field : format.fields) std::ranges::for_each(field.dimensions, mark);
  for (const Block& block : format.blocks) {
    for (const Statement& statement : block.statements) {
      const auto* repeat = std::get_if<Repeat>(&statement);
      if (repeat != nullptr && !std::ranges::all_of(format.blocks[repeat->body].statements, takes))
        mark(repeat->extent);
    }
  }
  return counts;
}

}  // namespace refute::format
