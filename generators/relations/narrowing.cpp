#include "generators/relations/narrowing.h"

namespace refute::generators {
namespace {

// Beyond any Value, yet small enough to be multiplied by a factor of 31 bits.
constexpr Wide kUnbounded = Wide{1} << 90;
constexpr Wide kLargestFactor = Wide{1} << 31;

class Narrower {
 public:
  explicit Narrower(std::span<Range> ranges) : ranges_(ranges) {}

  bool decide(const Expr& test, bool wanted) {
    using enum Expr::Op;
    if (test.op == negation) return decide(test.operands[0], !wanted);
    if (test.operands.size() != 2) return wanted || confine(test, 0, 0);
    const Expr& left = test.operands[0];
    const Expr& right = test.operands[1];
    switch (test.op) {
      case less: return wanted ? order(left, right, 1) : order(right, left, 0);
      case less_equal: return wanted ? order(left, right, 0) : order(right, left, 1);
      case equal:
      case not_equal:
        if (wanted != (test.op == equal)) return part(left, right) && part(right, left);
        return order(left, right, 0) && order(right, left, 0);
      case both:
      case either:
        if (wanted == (test.op == both)) return decide(left, wanted) && decide(right, wanted);
        if (cannot_be(left, wanted)) return decide(right, wanted);
        return !cannot_be(right, wanted) || decide(left, wanted);
      default: return wanted || confine(test, 0, 0);
    }
  }

 private:
  struct Ends {
    Wide low;
    Wide high;
  };

  // An estimate that reaches an end of Value may have been cut short there.
  Ends ends(const Expr& expr) const {
    if (expr.op == Expr::Op::field) return {ranges_[expr.field].low, ranges_[expr.field].high};
    const Range range = estimate_of(expr, ranges_);
    return {range.low == kLeastValue ? -kUnbounded : range.low,
            range.high == kGreatestValue ? kUnbounded : range.high};
  }

  bool cannot_be(const Expr& test, bool wanted) const {
    const Range outcome = estimate_of(test, ranges_);
    return wanted ? outcome == kSurelyFalse : !contains(outcome, 0);
  }

  bool order(const Expr& lower, const Expr& upper, Wide margin) {
    return confine(lower, -kUnbounded, ends(upper).high - margin) &&
           confine(upper, ends(lower).low + margin, kUnbounded);
  }

  bool part(const Expr& expr, const Expr& from) {
    const Ends taken = ends(from);
    const Ends own = ends(expr);
    if (taken.low != taken.high) return true;
    if (own.low == taken.low) return confine(expr, own.low + 1, kUnbounded);
    return own.high != taken.low || confine(expr, -kUnbounded, own.high - 1);
  }

  bool confine(const Expr& expr, Wide low, Wide high) {
    using enum Expr::Op;
    if (expr.op == constant) return low <= expr.constant && expr.constant <= high;
    if (expr.op == field) {
      ranges_[expr.field] = cut_to(ranges_[expr.field], low, high);
      return !is_empty(ranges_[expr.field]);
    }
    // Halfway to kUnbounded counts as unbounded, so that it never shrinks to a real limit.
    if (low < -kUnbounded / 2) low = -kUnbounded;
    if (high > kUnbounded / 2) high = kUnbounded;
    const Expr& left = expr.operands.front();
    const Expr& right = expr.operands.back();
    const Ends a = ends(left);
    const Ends b = ends(right);
    switch (expr.op) {
      case add:
        return confine(left, low - b.high, high - b.low) &&
               confine(right, low - a.high, high - a.low);
      case subtract:
        return confine(left, low + b.low, high + b.high) &&
               confine(right, a.low - high, a.high - low);
      case multiply: return unscale(left, b, low, high) && unscale(right, a, low, high);
      case divide:
        return !is_factor(b) || confine(left, (low - 1) * b.low + 1, (high + 1) * b.low - 1);
      case min: return confine(left, low, kUnbounded) && confine(right, low, kUnbounded);
      case max: return confine(left, -kUnbounded, high) && confine(right, -kUnbounded, high);
      case abs:
        return confine(left, low > 0 && a.low > -low ? low : -high,
                       low > 0 && a.high < low ? -low : high);
      default: return true;
    }
  }

  static bool is_factor(Ends factor) {
    return factor.low == factor.high && factor.low > 0 && factor.low < kLargestFactor;
  }

  bool unscale(const Expr& expr, Ends factor, Wide low, Wide high) {
    if (!is_factor(factor)) return true;
    const Wide by = factor.low;
    return confine(expr, low == -kUnbounded ? low : (low > 0 ? low + by - 1 : low) / by,
                   high == kUnbounded ? high : (high < 0 ? high - by + 1 : high) / by);
  }

  std::span<Range> ranges_;
};

}  // namespace

bool narrow_to_pass(const Expr& test, std::span<Range> ranges) {
  return Narrower(ranges).decide(test, true);
}

}  // namespace refute::generators
