#include "format/expression.h"

#include <algorithm>

#include "format/arithmetic.h"

namespace refute::format {

std::optional<Value> evaluate(const Expr& expr, std::span<const Value> current) {
  if (expr.op == Expr::Op::constant) return expr.constant;
  if (expr.op == Expr::Op::field) return current[expr.field];
  const std::optional<Wide> result = evaluate_wide(expr, current);
  if (!result || !fits_value(*result)) return std::nullopt;
  return static_cast<Value>(*result);
}

bool mentions(const Expr& expr, FieldId field) {
  if (expr.op == Expr::Op::field) return expr.field == field;
  return std::ranges::any_of(expr.operands, [&](const Expr& e) { return mentions(e, field); });
}

std::vector<FieldId> mentioned_fields(const Expr& expr) {
  if (expr.op == Expr::Op::field) return {expr.field};
  std::vector<FieldId> fields;
  for (const Expr& operand : expr.operands) {
    const std::vector<FieldId> more = mentioned_fields(operand);
    fields.insert(fields.end(), more.begin(), more.end());
  }
  std::ranges::sort(fields);
  fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
  return fields;
}

bool same_expression(const Expr& left, const Expr& right) {
  return left.op == right.op && left.constant == right.constant && left.field == right.field &&
         std::ranges::equal(left.operands, right.operands, same_expression);
}

}  // namespace refute::format
