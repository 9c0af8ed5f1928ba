#pragma once

#include <limits>
#include <optional>
#include <span>

#include "format/expression.h"

// Expressions are computed in 128 bits, so that `require a * b <= 1e18` means what it says.
namespace refute::format {

__extension__ using Wide = __int128;

// Stands for any magnitude from here up. It can be compared, as in min(2^n, 1e9), but not added.
constexpr Wide kHuge = Wide{1} << 125;

constexpr bool fits_value(Wide number) {
  return number >= std::numeric_limits<Value>::min() && number <= std::numeric_limits<Value>::max();
}

constexpr Value nearest_value(Wide number) {
  if (fits_value(number)) return static_cast<Value>(number);
  return number < 0 ? std::numeric_limits<Value>::min() : std::numeric_limits<Value>::max();
}

// The greatest, which is never negative.
Wide common_divisor(Wide left, Wide right);

// Both give kHuge or -kHuge for a result beyond them.
Wide saturating_product(Wide left, Wide right);
Wide saturating_power(Wide base, Wide exponent);

// Empty on division by zero, a negative exponent, or arithmetic on kHuge. Division rounds toward
// zero; a remainder is never negative. Operators with one operand ignore `right`.
std::optional<Wide> apply(Expr::Op op, Wide left, Wide right);

std::optional<Wide> evaluate_wide(const Expr& expr, std::span<const Value> current);

}  // namespace refute::format
