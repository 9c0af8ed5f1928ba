#pragma once

#include <vector>

#include "format/format.h"
#include "generators/ranges.h"

namespace refute::generators {

using format::combine;
using format::Expr;
using format::number;
using format::value_of;

// An expression that can be estimated before all of its fields have values.
struct Formula {
  Formula() = default;
  Formula(const format::Format& format, Expr expression);

  Expr expr;
  // What it mentions, what the bounds of those mention, and so on; in reading order.
  std::vector<FieldId> reads;
};

constexpr Range kSurelyFalse{0, 0};

// Like format::range_of, but it decides comparisons and logic where the ranges are enough.
Range estimate_of(const Expr& expr, std::span<const Range> ranges);

Expr times(Expr left, Expr right);
Expr at_most(Expr left, Expr right);

Expr less_one(Expr value);
Expr pairs_among(const Expr& count);

// How many values lie from `low` to `high`.
Expr width_between(const Expr& low, const Expr& high);

}  // namespace refute::generators
