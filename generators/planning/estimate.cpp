#include "generators/planning/formula.h"

namespace refute::generators {
namespace {

Range truth(bool surely, bool possibly) { return {surely ? 1 : 0, possibly ? 1 : 0}; }

Range as_truth(Range range) { return truth(!contains(range, 0), range != kSurelyFalse); }

Range opposite(Range truth) { return {1 - truth.high, 1 - truth.low}; }

// A range that ends at the greatest or least value may have been cut short there.
Range ordered(Range left, Range right, Wide margin) {
  const bool surely =
      left.high + margin <= right.low && left.high != kGreatestValue && right.low != kLeastValue;
  return truth(surely, left.low + margin <= right.high || right.high == kGreatestValue ||
                           left.low == kLeastValue);
}

Range alike(Range left, Range right) {
  const Range up = ordered(left, right, 0);
  const Range down = ordered(right, left, 0);
  return {std::min(up.low, down.low), std::min(up.high, down.high)};
}

// Sharp within one period, so that bisection finds the values with a given remainder.
Range remainder_of(const Expr& expr, std::span<const Range> ranges) {
  const Range number = format::range_of(expr.operands[0], ranges);
  const Range modulus = format::range_of(expr.operands[1], ranges);
  const Value period = modulus.low;
  if (period > 0 && period == modulus.high && number.low != kLeastValue &&
      number.high != kGreatestValue) {
    const Wide first = (Wide{number.low % period} + period) % period;
    if (const Wide last = first + span_of(number); last < period) {
      return {static_cast<Value>(first), static_cast<Value>(last)};
    }
  }
  return format::range_of(expr, ranges);
}

}  // namespace

Range estimate_of(const Expr& expr, std::span<const Range> ranges) {
  using enum Expr::Op;
  const auto operand = [&](std::size_t index) { return estimate_of(expr.operands[index], ranges); };
  switch (expr.op) {
    case constant: return {expr.constant, expr.constant};
    case field: return ranges[expr.field];
    case modulo: return remainder_of(expr, ranges);
    case less: return ordered(operand(0), operand(1), 1);
    case less_equal: return ordered(operand(0), operand(1), 0);
    case equal: return alike(operand(0), operand(1));
    case not_equal: return opposite(alike(operand(0), operand(1)));
    case negation: return opposite(as_truth(operand(0)));
    case both:
    case either: {
      const Range left = as_truth(operand(0));
      const Range right = as_truth(operand(1));
      if (expr.op == both) return {left.low & right.low, left.high & right.high};
      return {left.low | right.low, left.high | right.high};
    }
    default: return format::range_of(expr, ranges);
  }
}

}  // namespace refute::generators
