// What bounds and requirements ask of the values before them: `r in l + 1..n` keeps l below n.
// Each condition is necessary; few are sufficient.
#include <utility>
#include <variant>

#include "generators/planning/plan.h"

namespace refute::generators {
namespace {

// `test` holds in each round of `block`, and binds the fields before `limit` that it reads.
void add_condition(Plan& plan, Expr test, BlockId block, FieldId limit, Condition condition) {
  const Range outcome = estimate_of(test, plan.declared);
  if (!contains(outcome, 0)) return;
  for (const BlockId at : plan.blocks[block].outward)
    test = plan.unless_none(plan.blocks[at].occurrences(), std::move(test));
  condition.test = Formula(plan.format, std::move(test));
  for (const FieldId id : condition.test.reads) {
    if (id < limit) plan.fields[id].conditions.push_back(plan.conditions.size());
  }
  plan.conditions.push_back(std::move(condition));
}

void add_field_conditions(Plan& plan, FieldId id) {
  const format::Field& field = plan.format.fields[id];
  const FieldId start = plan.fields[id].start;
  add_condition(plan,
                plan.unless_none(plan.values_in(id, field.block), at_most(field.low, field.high)),
                field.block, start, {.where = field.where});
  for (const format::Extent& extent : field.dimensions) {
    add_condition(plan, at_most(number(0), extent.length), field.block, start,
                  {.where = field.where});
  }
}

void add_block_conditions(Plan& plan, BlockId id) {
  const FieldId end = plan.fields.size();
  for (const format::Statement& statement : plan.format.blocks[id].statements) {
    if (const auto* repeat = std::get_if<format::Repeat>(&statement)) {
      const Expr& length = repeat->extent.length;
      add_condition(plan, at_most(number(0), length), id, end, {.where = length.where});
    }
  }
  for (const format::Constraint& constraint : plan.format.blocks[id].constraints) {
    const auto* require = std::get_if<format::Require>(&constraint);
    if (require == nullptr) continue;
    const std::vector<FieldId>& arrays = require->fields;
    const Expr elements = arrays.empty() ? number(1) : plan.values_in(arrays[0], id);
    add_condition(plan, plan.unless_none(elements, require->test), id, end,
                  {.where = require->where, .is_require = true, .arrays = arrays});
  }
}

}  // namespace

Expr Plan::unless_none(const Expr& count, Expr test) const {
  if (format::range_of(count, declared).low > 0) return test;
  return combine(Expr::Op::either, at_most(count, number(0)), std::move(test));
}

void Plan::ask(const RulePlan& rule, Expr test) {
  add_condition(*this, std::move(test), rule.scope, rule.start, {.where = rule.where});
}

void plan_conditions(Plan& plan) {
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    if (plan.fields[id].use != Use::position) add_field_conditions(plan, id);
  }
  for (BlockId id = 0; id < plan.blocks.size(); ++id) add_block_conditions(plan, id);
}

}  // namespace refute::generators
