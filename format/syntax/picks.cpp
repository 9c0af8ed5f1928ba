#include "format/syntax/picks.h"

#include <utility>

#include "format/relations/relate.h"

namespace refute::format::syntax {
namespace {

// The same over fields, if it mentions only single values.
std::optional<Expr> over_fields(const Relation& relation, Expr expr) {
  for (Expr& part : expr.operands) {
    std::optional<Expr> converted = over_fields(relation, std::move(part));
    if (!converted) return std::nullopt;
    part = std::move(*converted);
  }
  if (expr.op != Expr::Op::field) return expr;
  const Operand& operand = relation.operands[expr.field];
  if (operand.kind != Operand::Kind::single) return std::nullopt;
  return value_of(operand.field);
}

// `require sum(a) <= k` says what `sum a <= k` does.
std::optional<Sum> as_sum(const Format& format, const Relation& relation) {
  using enum Expr::Op;
  const Expr& test = relation.test;
  if (test.op != less && test.op != less_equal && test.op != equal) return std::nullopt;
  for (const std::size_t side : {0, 1}) {
    if (test.operands[side].op != field) continue;
    const Operand& total = relation.operands[test.operands[side].field];
    std::optional<Expr> limit = over_fields(relation, test.operands[1 - side]);
    if (total.kind != Operand::Kind::sum || total.scope != relation.owner || !limit) continue;
    if (test.op == less) limit = combine(side == 0 ? subtract : add, std::move(*limit), number(1));
    Sum sum{{{total.field}, relation.where}, value_of(total.field)};
    if (side == 0 || test.op == equal) sum.limits.high = limit;
    if (side == 1 || test.op == equal) sum.limits.low = limit;
    sum.decimals = format.fields[total.field].decimals;
    return sum;
  }
  return std::nullopt;
}

}  // namespace

Picks::Picks(Tokens ahead, const std::function<bool(const Token&)>& is_declared) {
  for (int brackets = 0; !ahead.at(Token::Kind::end);) {
    const Token& token = ahead.take();
    if (token.is("[")) ++brackets;
    if (token.is("]")) --brackets;
    const bool is_alone = !ahead.peek().is("[") && !ahead.peek().is("(");
    if (brackets > 0 && token.kind == Token::Kind::name && is_alone && !is_declared(token))
      letters.push_back(token.text);
  }
}

bool has_picks(const Expr& expr) {
  const std::vector<FieldId> mentioned = mentioned_fields(expr);
  return !mentioned.empty() && mentioned.back() >= kFirstWritten;
}

void add_relation(Format& format, const Expr& test, const Picks& picks, BlockId block,
                  Location where, std::optional<FieldId> defines) {
  Relation relation = relate(format, test, picks.operands, block, where);
  relation.defines = defines;
  for (const Operand& operand : relation.operands) {
    if (!defines || operand.kind == Operand::Kind::single) continue;
    if (operand.count && relation.owner == format.fields[*defines].block) continue;
    refuse(format, operand.where,
           "a length can take only from an array or a plain repeat that ends before it");
  }
  if (std::optional<Sum> sum = as_sum(format, relation)) {
    format.blocks[relation.owner].constraints.emplace_back(std::move(*sum));
    if (!defines) return;
  }
  refuse_wide_sums(format, relation);
  format.relations.push_back(std::move(relation));
}

}  // namespace refute::format::syntax
