#include "generators/planning/formula.h"

#include <utility>

namespace refute::generators {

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

Expr times(Expr left, Expr right) {
  if (format::same_expression(left, number(1))) return right;
  if (format::same_expression(right, number(1))) return left;
  return combine(Expr::Op::multiply, std::move(left), std::move(right));
}

Expr at_most(Expr left, Expr right) {
  return combine(Expr::Op::less_equal, std::move(left), std::move(right));
}

Expr less_one(Expr value) { return combine(Expr::Op::subtract, std::move(value), number(1)); }

Expr pairs_among(const Expr& count) {
  return combine(Expr::Op::divide, times(count, less_one(count)), number(2));
}

Expr width_between(const Expr& low, const Expr& high) {
  if (format::same_expression(low, number(1))) return high;
  return combine(Expr::Op::add, combine(Expr::Op::subtract, high, low), number(1));
}

}  // namespace refute::generators
