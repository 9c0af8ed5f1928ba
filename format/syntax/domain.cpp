#include <algorithm>
#include <utility>

#include "format/syntax/lines.h"
#include "format/syntax/ownership.h"
#include "format/syntax/shorthand.h"

namespace refute::format::syntax {
namespace {

void parse_range(const Declarations& declared, Tokens& tokens, Field& field) {
  if (tokens.peek().is("[") || tokens.peek().is("{")) {
    tokens.expected("a range such as 1..5", "; 'require' can leave values out of it");
  }
  const Resolve resolve = [&](const Token& name, Use use) {
    const FieldId id = declared.resolve(name, Use::shape);
    return same_shape(declared.format.fields[id], field) ? id : declared.resolve(name, use);
  };
  ExpressionParser expressions(declared.format, tokens, resolve);
  Term low = expressions.arithmetic();
  const RangeDots dots = expect_range_dots(tokens);
  Term high = expressions.arithmetic();
  const Terms terms(declared.format);
  field.decimals = std::max(low.decimals, high.decimals);
  const auto included = [&](Term end, bool is_excluded, Expr::Op inward) {
    if (!is_excluded) return terms.finish(std::move(end), field.decimals);
    Term step = Terms::constant(1, end.expr.where, field.decimals);
    Expr bound =
        terms.finish(terms.binary(inward, std::move(end), std::move(step)), field.decimals);
    declared.refuse_overflow(bound);
    bound.where = {};  // or a message would quote n for n - 1
    return bound;
  };
  if (dots.descending) std::swap(low, high);
  field.low = included(std::move(low), dots.excludes_low, Expr::Op::add);
  field.high = included(std::move(high), dots.excludes_high, Expr::Op::subtract);
}

bool is_one_number(const Format& format, const Expr& bound) {
  return std::ranges::all_of(mentioned_fields(bound),
                             [&](FieldId id) { return format.fields[id].dimensions.empty(); });
}

// For a bound that mentions an array, one that holds whatever the array's values are.
Expr loosened(const Declarations& declared, const Expr& bound, bool is_upper) {
  const Format& format = declared.format;
  if (bound.op == Expr::Op::field) {
    const Field& array = format.fields[bound.field];
    const auto has_position = [](const Extent& extent) { return extent.position.has_value(); };
    if (std::ranges::none_of(array.dimensions, has_position))
      return is_upper ? array.high : array.low;
  }
  const Range range = range_of(bound, declared.ranges());
  return {.constant = is_upper ? range.high : range.low, .where = bound.where};
}

// `b[n] in 1..a` is `b[n] in 1..MOST` and `require b <= a`, so that no bound mentions an array.
FieldId declare_number(Declarations& declared, Field field) {
  Format& format = declared.format;
  const Location where = joined(field.where, field.high.where);
  const Expr self = value_of(format.fields.size());
  std::vector<Expr> tests;
  for (const bool is_upper : {false, true}) {
    Expr& bound = is_upper ? field.high : field.low;
    if (is_one_number(format, bound)) continue;
    tests.push_back({.op = Expr::Op::less_equal,
                     .operands = {is_upper ? self : bound, is_upper ? bound : self},
                     .where = where});
    bound = loosened(declared, bound, is_upper);
  }
  const BlockId block = field.block;
  const FieldId id = declared.declare(std::move(field));
  for (const Expr& test : tests) {
    format.blocks[block].constraints.push_back(
        Require{{varying_fields(format, test, block), where}, test});
  }
  return id;
}

}  // namespace

FieldId declare_with_domain(Declarations& declared, Tokens& tokens, Field field) {
  if (tokens.at(Token::Kind::string)) {
    field.alphabet = parse_alphabet(declared.format, tokens);
    field.high.constant = std::ssize(field.alphabet) - 1;
    field.spaced = tokens.accept("spaced");
    return declared.declare(std::move(field));
  }
  parse_range(declared, tokens, field);
  return declare_number(declared, std::move(field));
}

}  // namespace refute::format::syntax
