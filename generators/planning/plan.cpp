#include "generators/planning/plan.h"

#include <utility>

#include "generators/planning/bag_plan.h"

namespace refute::generators {

Plan::Plan(format::Format parsed)
    : format(std::move(parsed)),
      declared(format::declared_ranges(format)),
      fields(format.fields.size()),
      blocks(format.blocks.size()) {
  plan_nesting(*this);
  mark_bag_counts(*this);
  plan_uses(*this);
  plan_conditions(*this);
  plan_rules(*this);
  plan_relations(*this);
  plan_bags(*this);
  plan_undeclared_graph(*this);
}

const Expr& Plan::values_in(FieldId field, BlockId scope) const {
  const std::vector<BlockId>& around = blocks[format.fields[field].block].outward;
  return fields[field].per_round[around.size() - blocks[scope].outward.size()].expr;
}

bool is_settled_before(const Expr& expr, FieldId start) {
  const std::vector<FieldId> mentioned = format::mentioned_fields(expr);
  return mentioned.empty() || mentioned.back() < start;
}

}  // namespace refute::generators
