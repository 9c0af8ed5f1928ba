#pragma once

#include <functional>
#include <optional>
#include <string>

#include "format/syntax/constraint_line.h"
#include "format/syntax/declarations.h"
#include "format/syntax/shorthand.h"

// The bounds of long integers, and the few constraints that apply to them.
namespace refute::format::syntax {

// An end of a range, or a side of a comparison: a long constant, a long field plus `term`, or just
// `term`.
struct Bound {
  std::optional<std::string> constant;
  std::optional<FieldId> base;
  Term term;

  bool is_long() const { return constant || base; }
};

// `named` is the field that the next token names, if any. `ordinary` parses a term of 64 bits.
Bound parse_bound(const Format& format, Tokens& tokens, std::optional<FieldId> named,
                  const std::function<Term()>& ordinary);

// For a range with a long end.
LongRange long_range_between(const Declarations& declared, const Bound& low, const Bound& high,
                             RangeDots dots);

// Declares a single value that has a long range, after the field of its length.
FieldId declare_long(Declarations& declared, Field field);

// Parses the rest of a constraint that compares long integers, and refuses one that would take them
// for strings. False for any other.
bool parse_long_constraint(ConstraintLine& line);

}  // namespace refute::format::syntax
