#include "generators/attacks/parts/runs.h"

namespace refute::generators {

std::optional<Expr> run_length(const Plan& plan, FieldId field) {
  const format::Field& declared = plan.format.fields[field];
  if (!declared.dimensions.empty()) return plan.values_in(field, declared.block);
  const std::optional<BlockId> run = plan.fields[field].run;
  return run ? plan.blocks[*run].rounds : std::nullopt;
}

Value longest_run(const Plan& plan, FieldId field) {
  const std::optional<Expr> length = run_length(plan, field);
  return length ? format::range_of(*length, plan.declared).high : 1;
}

std::vector<FieldId> long_number_runs(const Plan& plan) {
  std::vector<FieldId> found;
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    const FieldPlan& planned = plan.fields[id];
    const format::Field& declared = plan.format.fields[id];
    if (planned.use == Use::number && planned.steady && !planned.edge_end &&
        declared.listed.empty() && longest_run(plan, id) >= kLeastHarmfulRun &&
        span_of(plan.declared[id]) >= kLeastHarmfulRun - 1) {
      found.push_back(id);
    }
  }
  return found;
}

bool is_line_kind(const Plan& plan, FieldId field) {
  constexpr std::uint64_t kMostKinds = 5;
  const format::Field& declared = plan.format.fields[field];
  const FieldPlan& planned = plan.fields[field];
  if (!planned.run || !declared.dimensions.empty()) return false;
  return declared.role == format::Role::selector ||
         ((planned.use == Use::number || planned.use == Use::symbol) &&
          span_of(plan.declared[field]) < kMostKinds);
}

bool is_parameter(const Plan& plan, FieldId field) {
  const FieldPlan& planned = plan.fields[field];
  return planned.use == Use::number && plan.format.fields[field].dimensions.empty() &&
         (!planned.run || plan.blocks[*planned.run].is_test);
}

}  // namespace refute::generators
