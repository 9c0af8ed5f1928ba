#include "generators/planning/formula.h"

#include <utility>

namespace refute::generators {

using format::Expr;

Formula::Formula(const format::Format& format, Expr expression) : expr(std::move(expression)) {
  std::vector<bool> read(format.fields.size());
  const auto note = [&](const Expr& part) {
    for (const FieldId id : format::mentioned_fields(part)) read[id] = true;
  };
  note(expr);
  for (FieldId id = read.size(); id-- > 0;) {
    if (!read[id]) continue;
    reads.push_back(id);
    note(format.fields[id].low);
    note(format.fields[id].high);
  }
  std::ranges::reverse(reads);
}

Expr number(Value value) { return {.op = Expr::Op::constant, .constant = value}; }

Expr value_of(FieldId field) { return {.op = Expr::Op::field, .field = field}; }

Expr combine(Expr::Op op, Expr left, Expr right) {
  Expr result{.op = op};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

Expr times(Expr left, Expr right) {
  if (format::same_expression(left, number(1))) return right;
  if (format::same_expression(right, number(1))) return left;
  return combine(Expr::Op::multiply, std::move(left), std::move(right));
}

Expr at_most(Expr left, Expr right) {
  return combine(Expr::Op::less_equal, std::move(left), std::move(right));
}

Expr width_between(const Expr& low, const Expr& high) {
  if (format::same_expression(low, number(1))) return high;
  return combine(Expr::Op::add, combine(Expr::Op::subtract, high, low), number(1));
}

}  // namespace refute::generators
