#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "format/spelling.h"
#include "format/syntax/constraints/constraint_line.h"
#include "format/syntax/constraints/ownership.h"

namespace refute::format::syntax {
namespace {

struct Limits {
  std::optional<Term> low;
  std::optional<Term> high;
  bool strict = false;
};

Limits parse_limits(ConstraintLine& line) {
  Tokens& tokens = line.tokens;
  const auto number = [&] { return line.expressions(tokens).arithmetic(); };
  if (tokens.accept("<=")) return {.high = number()};
  if (tokens.accept("<")) return {.high = number(), .strict = true};
  if (tokens.accept(">=")) return {.low = number()};
  if (tokens.accept(">")) return {.low = number(), .strict = true};
  if (tokens.accept("==")) {
    const Term total = number();
    return {total, total};
  }
  if (!tokens.accept("in")) tokens.expected("a limit such as '<= 2e5', '== k' or 'in 1..k'");
  Term low = number();
  tokens.expect("..", "between the two ends of a range");
  return {std::move(low), number()};
}

// Scales the term and its limits alike, and makes the limits inclusive.
void set_sum(ConstraintLine& line, Term term, const Limits& limits) {
  const int decimals = std::max({term.decimals, limits.low ? limits.low->decimals : 0,
                                 limits.high ? limits.high->decimals : 0});
  const auto inclusive = [&](const Term& limit, Expr::Op inward) {
    const Term step = Terms::constant(1, limit.expr.where, decimals);
    return line.terms.finish(limits.strict ? line.terms.binary(inward, limit, step) : limit,
                             decimals);
  };
  if (limits.low) line.constraint.low = inclusive(*limits.low, Expr::Op::add);
  if (limits.high) line.constraint.high = inclusive(*limits.high, Expr::Op::subtract);
  line.constraint.term = line.terms.finish(std::move(term), decimals);
  line.constraint.decimals = decimals;
}

// The one with most values: in the deepest block, and there an array if any is.
FieldId innermost(const Format& format, const std::vector<FieldId>& ids) {
  return std::ranges::max(ids, {}, [&](FieldId id) {
    const Field& field = format.fields[id];
    return std::tuple(field.block, field.dimensions.size(), field.role != Role::position);
  });
}

// Where it ends is found from the end of the line, so that `exactly 1 -1 in a` has no 1 - 1.
void parse_count(ConstraintLine& line) {
  constexpr std::size_t kShortest = 6;  // exactly, count, value, in, name and the end
  const std::span<const Token> all = line.all_tokens;
  if (all.size() < kShortest || !all[all.size() - 3].is("in")) {
    line.fail("expected a count, a value and a name, as in: exactly 1 \"I\" in board");
  }
  const std::size_t value_start = all.size() - (all[all.size() - 5].is("-") ? 5 : 4);
  std::vector<Token> count;
  for (std::size_t i = 1; i < value_start; ++i) count.push_back(line.tokens.take());
  count.push_back({.where = all[value_start].where});
  Tokens tokens(line.format, count);
  const auto number = [&] {
    return line.terms.integer(line.expressions(tokens).arithmetic(), "a count");
  };
  line.constraint.low = number();
  line.constraint.high = tokens.accept("..") ? number() : line.constraint.low;
  if (!tokens.at(Token::Kind::end)) tokens.expected("one value to count");
}

Value counted_value(const ConstraintLine& line, const Term& symbol) {
  const Field& field = line.subject();
  const Location where = symbol.expr.where;
  if (!field.alphabet.empty()) {
    const std::string text =
        symbol.character.value_or(std::string(source_text(line.format, where)));
    const std::size_t index = text.size() == 1 ? field.alphabet.find(text) : std::string::npos;
    if (index != std::string::npos) return static_cast<Value>(index);
    refuse(line.format, where,
           fmt::format("'{}' holds single characters of {}", field.name, quote(field.alphabet)));
  }
  line.terms.require_number(symbol);
  if (!symbol.constant || symbol.decimals > field.decimals) {
    refuse(line.format, where, fmt::format("expected a constant that '{}' can hold", field.name));
  }
  return line.terms.finish(symbol, field.decimals).constant;
}

}  // namespace

void parse_sum(ConstraintLine& line) {
  Term term = line.expressions(line.tokens).arithmetic();
  set_sum(line, std::move(term), parse_limits(line));
  Constraint& sum = line.constraint;
  const std::vector<FieldId> mentioned = mentioned_fields(sum.term);
  if (mentioned.empty()) line.fail("name what is added up, as in 'sum n <= 2e5'");
  sum.fields = {innermost(line.format, mentioned)};
  const BlockId owner = line.column_owner();
  const std::vector<FieldId> varying = varying_fields(line.format, sum.term, owner);
  if (!varying.empty()) sum.fields = varying;
  line.add(Constraint::Kind::sum, owner);
}

void parse_exactly(ConstraintLine& line) {
  parse_count(line);
  const Term symbol = line.expressions(line.tokens).arithmetic();
  line.tokens.expect("in", "and a name");
  line.name();
  line.constraint.symbol = counted_value(line, symbol);
  line.add(Constraint::Kind::exactly, line.column_owner());
}

}  // namespace refute::format::syntax
