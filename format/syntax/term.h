#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "format/arithmetic.h"
#include "format/format.h"
#include "format/syntax/tokens.h"

namespace refute::format::syntax {

// An expression while it is being parsed: it knows its type, and a constant may be wider than a
// Value for now, so that 2^63 - 1 can be written.
struct Term {
  Expr expr;
  int decimals = 0;
  std::optional<Wide> constant;
  std::size_t size = 1;
  std::optional<std::string> character;  // written in quotes; only for comparing with a field
  std::optional<FieldId> source;         // the field of which it is one value
};

// Builds terms, folding constants and scaling reals. Refuses overflow and mixed types.
class Terms {
 public:
  explicit Terms(const Format& format) : format_(format) {}

  static Term constant(Wide value, Location where, int decimals = 0);
  Term number(const Token& token) const;
  Term field(FieldId id, Location where) const;
  Term unary(Expr::Op op, Term operand, Location where) const;
  Term binary(Expr::Op op, Term left, Term right) const;
  // `amount` counts the term's last decimal place.
  Term plus(Term term, Value amount) const;

  // The finished number, scaled to `decimals`, which are no fewer than its own.
  Expr finish(Term term, int decimals) const;
  // The same for what must be an integer, such as "a length".
  Expr integer(Term term, std::string_view what) const;
  void require_number(const Term& term) const;

 private:
  Term combine(Expr::Op op, Term left, Term right, int decimals) const;
  Term scaled(Term term, int decimals) const;
  Term raise(Term base, Term exponent) const;
  Term compare_characters(Expr::Op op, Term left, Term right) const;
  const Field* character_field(const Term& term) const;
  Expr narrowed(Term term) const;

  const Format& format_;
};

}  // namespace refute::format::syntax
