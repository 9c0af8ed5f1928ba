#pragma once

#include <vector>

#include "format/format.h"
#include "generators/ranges.h"

namespace refute::generators {

// An expression that can be estimated before all of its fields have values.
struct Formula {
  Formula() = default;
  Formula(const format::Format& format, format::Expr expression);

  format::Expr expr;
  // What it mentions, what the bounds of those mention, and so on; in reading order.
  std::vector<FieldId> reads;
};

format::Expr number(Value value);
format::Expr value_of(FieldId field);
format::Expr combine(format::Expr::Op op, format::Expr left, format::Expr right);
format::Expr times(format::Expr left, format::Expr right);
format::Expr at_most(format::Expr left, format::Expr right);

// How many values lie from `low` to `high`.
format::Expr width_between(const format::Expr& low, const format::Expr& high);

}  // namespace refute::generators
