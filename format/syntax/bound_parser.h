#pragma once

#include "format/syntax/declarations.h"

// Bounds that mention arrays, elements or aggregates. The field is declared with bounds that hold
// whatever those are, and a constraint says the rest: `b[n] in 1..a` is `b[n] in 1..MOST` and
// `require b <= a`. So no bound of a Format mentions anything but single values.
namespace refute::format::syntax {

// Parses the bounds of one number, whose name and shape are known.
class BoundParser {
 public:
  BoundParser(Declarations& declared, const Tokens& ahead);

  Term parse(Tokens& tokens, const Field& field);
  // Its `low` and `high` come from `parse`.
  FieldId declare(Field field);
  // Parses `sum(a)` or the like, and declares the Role::length field that it defines. Empty, and
  // takes no token, if the length picks nothing.
  std::optional<FieldId> parse_length(Tokens& tokens, Field length);

 private:
  Expr loosened(const Expr& bound, const Field& field, bool is_upper) const;

  Declarations& declared_;
  Picks picks_;
};

// Whether a bound mentions nothing but single values.
bool is_one_number(const Format& format, const Expr& bound);

// Once every field is declared.
void add_picking_bounds(Declarations& declared);

}  // namespace refute::format::syntax
