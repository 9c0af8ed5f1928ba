#include <algorithm>
#include <utility>

#include "format/syntax/bound_parser.h"
#include "format/syntax/lines.h"
#include "format/syntax/shorthand.h"

namespace refute::format::syntax {
namespace {

void parse_range(const Declarations& declared, BoundParser& bounds, Tokens& tokens, Field& field) {
  if (tokens.peek().is("[") || tokens.peek().is("{")) {
    tokens.expected("a range such as 1..5", "; 'require' can leave values out of it");
  }
  Term low = bounds.parse(tokens, field);
  const RangeDots dots = expect_range_dots(tokens);
  Term high = bounds.parse(tokens, field);
  const Terms terms(declared.format);
  field.decimals = std::max(low.decimals, high.decimals);
  const auto included = [&](Term end, bool is_excluded, Expr::Op inward) {
    if (!is_excluded) return terms.finish(std::move(end), field.decimals);
    Term step = Terms::constant(1, end.expr.where, field.decimals);
    Expr bound =
        terms.finish(terms.binary(inward, std::move(end), std::move(step)), field.decimals);
    if (has_picks(bound)) return bound;
    declared.refuse_overflow(bound);
    bound.where = {};  // or a message would quote n for n - 1
    return bound;
  };
  if (dots.descending) std::swap(low, high);
  field.low = included(std::move(low), dots.excludes_low, Expr::Op::add);
  field.high = included(std::move(high), dots.excludes_high, Expr::Op::subtract);
}

}  // namespace

FieldId declare_with_domain(Declarations& declared, Tokens& tokens, Field field) {
  if (tokens.at(Token::Kind::string)) {
    field.alphabet = parse_alphabet(declared.format, tokens);
    field.high.constant = std::ssize(field.alphabet) - 1;
    field.spaced = tokens.accept("spaced");
    return declared.declare(std::move(field));
  }
  BoundParser bounds(declared, tokens);
  parse_range(declared, bounds, tokens, field);
  return bounds.declare(std::move(field));
}

}  // namespace refute::format::syntax
