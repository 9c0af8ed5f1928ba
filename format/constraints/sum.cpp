#include <algorithm>
#include <tuple>
#include <utility>

#include "format/checks/rows.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"

namespace refute::format {
namespace {

struct WrittenLimits {
  std::optional<syntax::Term> low;
  std::optional<syntax::Term> high;
  bool strict = false;
};

WrittenLimits parse_limits(syntax::ConstraintLine& line) {
  syntax::Tokens& tokens = line.tokens;
  const auto number = [&] { return line.expressions(tokens).arithmetic(); };
  if (tokens.accept("<=")) return {.high = number()};
  if (tokens.accept("<")) return {.high = number(), .strict = true};
  if (tokens.accept(">=")) return {.low = number()};
  if (tokens.accept(">")) return {.low = number(), .strict = true};
  if (tokens.accept("==")) {
    const syntax::Term total = number();
    return {total, total};
  }
  if (!tokens.accept("in")) tokens.expected("a limit such as '<= 2e5', '== k' or 'in 1..k'");
  syntax::Term low = number();
  tokens.expect("..", "between the two ends of a range");
  return {std::move(low), number()};
}

// Scales the term and its limits alike, and makes the limits inclusive.
Sum scaled_sum(syntax::ConstraintLine& line, syntax::Term term, const WrittenLimits& limits) {
  const int decimals = std::max({term.decimals, limits.low ? limits.low->decimals : 0,
                                 limits.high ? limits.high->decimals : 0});
  const auto inclusive = [&](const syntax::Term& limit, Expr::Op inward) {
    const syntax::Term step = syntax::Terms::constant(1, limit.expr.where, decimals);
    return line.terms.finish(limits.strict ? line.terms.binary(inward, limit, step) : limit,
                             decimals);
  };
  Sum sum{line.constraint};
  if (limits.low) sum.limits.low = inclusive(*limits.low, Expr::Op::add);
  if (limits.high) sum.limits.high = inclusive(*limits.high, Expr::Op::subtract);
  sum.term = line.terms.finish(std::move(term), decimals);
  sum.decimals = decimals;
  return sum;
}

// The one with most values: in the deepest block, and there an array if any is.
FieldId innermost(const Format& format, const std::vector<FieldId>& ids) {
  return std::ranges::max(ids, {}, [&](FieldId id) {
    const Field& field = format.fields[id];
    return std::tuple(field.block, field.dimensions.size(), field.role != Role::position);
  });
}

}  // namespace

void Sum::parse(syntax::ConstraintLine& line) {
  syntax::Term term = line.expressions(line.tokens).arithmetic();
  Sum sum = scaled_sum(line, std::move(term), parse_limits(line));
  const std::vector<FieldId> mentioned = mentioned_fields(sum.term);
  if (mentioned.empty()) line.fail("name what is added up, as in 'sum n <= 2e5'");
  line.constraint.fields = {innermost(line.format, mentioned)};
  line.note_limits(sum.limits);
  const BlockId owner = line.column_owner();
  sum.fields = syntax::varying_fields(line.format, sum.term, owner);
  if (sum.fields.empty()) sum.fields = line.constraint.fields;
  line.add(std::move(sum), owner);
}

std::optional<Fault> Sum::check(const Rows& rows) const {
  RowScope scope(rows);
  const auto describe = [&](Wide total) {
    if (!fits_value(total)) return std::string("the sum does not fit in 64 bits");
    std::string text = "the sum is ";
    append_number(text, static_cast<Value>(total), decimals);
    return text;
  };
  const auto amount = [&](std::size_t row) { return scope.evaluate(term, row); };
  return check_total(rows, limits, amount, describe);
}

}  // namespace refute::format
