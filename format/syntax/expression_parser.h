#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>

#include "format/syntax/picks.h"
#include "format/syntax/term.h"
#include "format/syntax/tokens.h"

namespace refute::format::syntax {

// What a name is used for: its value; its shape, as in len(s); or its values, as in a[1] and
// max(a).
enum class Use { value, shape, values };

// Finds the field that a name means, or refuses it.
using Resolve = std::function<FieldId(const Token& name, Use use)>;

class ExpressionParser {
 public:
  // Without `picks` it refuses elements and aggregates, and a[i] is another way to write a.
  ExpressionParser(const Format& format, Tokens& tokens, Resolve resolve, Picks* picks = nullptr);

  // Stops before a comparison.
  Term arithmetic();
  // With comparisons, which may be chained, and `and`, `or` and `not`.
  Term condition();

 private:
  using Operators = std::initializer_list<std::pair<std::string_view, Expr::Op>>;

  Term left_associative(Term (ExpressionParser::*operand)(), Operators operators);
  Term conjunction();
  Term inversion();
  Term comparison();
  Term product();
  Term signed_power();
  Term primary();
  Term call(const Token& function);
  Term bars();
  Term length(const Token& name);
  Term named(const Token& name);
  Term element(const Token& name);
  Term aggregate(const Token& function, Operand::Kind kind);
  // `like` gives its type.
  Term picked(Operand operand, Term like);
  bool means_each(const Token& subscript, std::size_t dimension);
  // Parses one level deeper.
  Term nested(Term (ExpressionParser::*part)());

  const Format& format_;
  Tokens& tokens_;
  Resolve resolve_;
  Picks* picks_;
  Terms terms_;
  std::size_t depth_ = 0;
  std::array<std::string, 2> subscripts_;
};

}  // namespace refute::format::syntax
