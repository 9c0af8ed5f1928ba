#include "generators/rules/kinds.h"

#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

void pair_up_arrays(Plan& plan, std::span<const FieldId> fields) {
  for (const FieldId id : fields) {
    if (plan.format.fields[id].dimensions.empty()) continue;
    for (const FieldId other : fields) {
      if (other < id) plan.fields[id].partners.push_back(other);
    }
  }
}

bool needs_no_vetting(const Plan& plan, FieldId id) {
  const FieldPlan& field = plan.fields[id];
  if (plan.format.fields[id].dimensions.empty() || !field.conditions.empty()) return false;
  if (!plan.format.fields[id].listed.empty()) return false;
  // Placing a counted symbol may undo what an earlier rule did.
  if (!field.counted_symbols.empty() && field.counted_symbols.size() != field.rules.size())
    return false;
  return std::ranges::all_of(field.rules,
                             [&](std::size_t index) { return plan.rules[index].met_by_reshaping; });
}

}  // namespace

std::vector<OwnedEnforcement> enforcements_in(const format::Format& format) {
  std::vector<OwnedEnforcement> all;
  for (BlockId owner = 0; owner < format.blocks.size(); ++owner) {
    for (const format::Constraint& constraint : format.blocks[owner].constraints) {
      const auto add = [&](const auto& kind) {
        all.push_back({enforcement_of(kind), owner, kind.fields});
      };
      std::visit(add, constraint);
    }
  }
  return all;
}

RulePlan::RulePlan(const Plan& plan, const ConstraintBase& constraint, BlockId owner)
    : ConstraintBase(constraint),
      scope(owner),
      start(plan.fields[std::ranges::min(fields)].start),
      rows(plan.values_in(fields[0], scope)),
      watched(fields),
      is_one_run(fields.size() == 1 && plan.format.fields[fields[0]].block == scope) {
  for (const BlockId id : plan.blocks[plan.format.fields[std::ranges::min(fields)].block].outward) {
    if (id == scope) break;
    start = plan.blocks[id].start;
  }
}

void plan_rules(Plan& plan) {
  std::vector<OwnedEnforcement> all = enforcements_in(plan.format);
  for (const OwnedEnforcement& each : all) pair_up_arrays(plan, each.fields);
  std::ranges::stable_sort(all, {}, &Enforcement::build_turn);
  for (const OwnedEnforcement& each : all) {
    if (each.plan) each.plan(plan, each.owner);
  }
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    plan.fields[id].draft_is_legal = needs_no_vetting(plan, id);
  }
}

}  // namespace refute::generators
