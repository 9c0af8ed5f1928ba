#include "generators/planning/plan.h"

#include <utility>

namespace refute::generators {

Plan::Plan(format::Format parsed)
    : format(std::move(parsed)),
      declared(format::declared_ranges(format)),
      fields(format.fields.size()),
      blocks(format.blocks.size()) {
  plan_nesting(*this);
  plan_uses(*this);
  plan_conditions(*this);
  plan_rules(*this);
  plan_undeclared_graph(*this);
}

const Expr& Plan::values_in(FieldId field, BlockId scope) const {
  std::size_t level = 0;
  for (BlockId id = format.fields[field].block; id != scope; ++level) {
    id = format.blocks[id].parent.value_or(scope);
  }
  return fields[field].per_round[level].expr;
}

FieldId Plan::start_in(FieldId field, BlockId scope) const {
  FieldId start = fields[field].start;
  for (BlockId id = format.fields[field].block; id != scope;) {
    start = blocks[id].start;
    id = format.blocks[id].parent.value_or(scope);
  }
  return start;
}

bool is_settled_before(const Expr& expr, FieldId start) {
  const std::vector<FieldId> mentioned = format::mentioned_fields(expr);
  return mentioned.empty() || mentioned.back() < start;
}

}  // namespace refute::generators
