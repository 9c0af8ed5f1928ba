#pragma once

#include <span>

#include "generators/planning/formula.h"

namespace refute::generators {

constexpr Range kSurelyFalse{0, 0};

// Like format::range_of, but it decides comparisons and logic where the ranges are enough.
Range estimate_of(const Expr& expr, std::span<const Range> ranges);

}  // namespace refute::generators
