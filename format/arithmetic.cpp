#include "format/arithmetic.h"

#include <algorithm>
#include <utility>

namespace refute::format {
namespace {

Wide magnitude(Wide number) { return number < 0 ? -number : number; }

std::optional<Wide> apply_exactly(Expr::Op op, Wide left, Wide right) {
  using enum Expr::Op;
  if (magnitude(left) >= kHuge || magnitude(right) >= kHuge) return std::nullopt;
  if (op == add) return std::clamp(left + right, -kHuge, kHuge);
  if (op == subtract) return std::clamp(left - right, -kHuge, kHuge);
  if (op == power) return right < 0 ? std::nullopt : std::optional(saturating_power(left, right));
  if (op == gcd) return common_divisor(left, right);
  if (right == 0) return std::nullopt;
  if (op == divide) return left / right;
  const Wide remainder = left % right;
  return remainder < 0 ? remainder + magnitude(right) : remainder;
}

}  // namespace

Wide common_divisor(Wide left, Wide right) {
  while (right != 0) left = std::exchange(right, left % right);
  return magnitude(left);
}

Wide saturating_product(Wide left, Wide right) {
  Wide product = 0;
  if (__builtin_mul_overflow(left, right, &product)) {
    return (left < 0) == (right < 0) ? kHuge : -kHuge;
  }
  return std::clamp(product, -kHuge, kHuge);
}

Wide saturating_power(Wide base, Wide exponent) {
  Wide result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = saturating_product(result, base);
    base = saturating_product(base, base);
  }
  return result;
}

std::optional<Wide> apply(Expr::Op op, Wide left, Wide right) {
  using enum Expr::Op;
  switch (op) {
    case multiply: return saturating_product(left, right);
    case min: return std::min(left, right);
    case max: return std::max(left, right);
    case less: return left < right;
    case less_equal: return left <= right;
    case equal: return left == right;
    case not_equal: return left != right;
    case both: return left != 0 && right != 0;
    case either: return left != 0 || right != 0;
    case abs: return magnitude(left);
    case negation: return left == 0;
    default: return apply_exactly(op, left, right);
  }
}

std::optional<Wide> evaluate_wide(const Expr& expr, std::span<const Value> current) {
  using enum Expr::Op;
  if (expr.op == constant) return expr.constant;
  if (expr.op == field) return current[expr.field];
  const std::optional<Wide> left = evaluate_wide(expr.operands[0], current);
  if (!left) return std::nullopt;
  if (expr.operands.size() == 1) return apply(expr.op, *left, 0);
  // So that `b != 0 and a % b == 0` never divides by zero.
  if (expr.op == both && *left == 0) return 0;
  if (expr.op == either && *left != 0) return 1;
  const std::optional<Wide> right = evaluate_wide(expr.operands[1], current);
  return right ? apply(expr.op, *left, *right) : std::nullopt;
}

}  // namespace refute::format
