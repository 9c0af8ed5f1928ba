#include "generators/building/progress.h"

#include "format/limits.h"
#include "format/listed.h"
#include "generators/relations/relation_keeper.h"
#include "generators/rules/rule.h"

namespace refute::generators {

Progress::Progress(const Plan& of, Dice& with)
    : plan(of),
      dice(with),
      current(of.fields.size()),
      drafts(of.fields.size()),
      rounds_left(of.blocks.size()),
      ranges_(of.fields.size()) {
  input.columns.resize(plan.fields.size());
  rules.reserve(plan.rules.size());
  for (const RulePlan& rule : plan.rules) rules.push_back(rule.make(rule, *this));
}

Progress::~Progress() = default;

Range Progress::foresee(FieldId field) const {
  Range range{format::range_of(plan.format.fields[field].low, ranges_).low,
              format::range_of(plan.format.fields[field].high, ranges_).high};
  range.high = std::max(range.low, range.high);  // an empty range breaks a condition of its own
  if (plan.fields[field].use != Use::count) return range;
  return {clamp_to(range, later_counts.low), clamp_to(range, later_counts.high)};
}

Range Progress::estimate(const Formula& formula, FieldId field, std::optional<Range> tried) {
  for (const FieldId id : formula.reads) {
    ranges_[id] = id < field             ? Range{current[id], current[id]}
                  : id == field && tried ? *tried
                                         : foresee(id);
  }
  return estimate_of(formula.expr, ranges_);
}

Range Progress::values_left(FieldId field, BlockId scope) {
  constexpr Range kPossible{0, format::kMaxInputValues};
  const format::Field& declared = plan.format.fields[field];
  Range left = declared.dimensions.empty() ? Range{0, 0} : Range{cells_left, cells_left};
  const std::vector<BlockId>& around = plan.blocks[declared.block].outward;
  for (std::size_t level = 0; around[level] != scope; ++level) {
    const BlockId id = around[level];
    if (rounds_left[id] <= 0) continue;
    const Range each = estimate(plan.fields[field].per_round[level], plan.blocks[id].start);
    left = {clamp_to(kPossible, left.low + Wide{rounds_left[id]} * each.low),
            clamp_to(kPossible, left.high + Wide{rounds_left[id]} * each.high)};
  }
  return left;
}

Range Progress::narrow(FieldId field, Range range) {
  for (const std::size_t index : plan.fields[field].rules) {
    if (is_empty(range)) break;
    range = rules[index]->narrow(field, range);
    if (is_empty(range)) blame = plan.rules[index].where;
  }
  return range;
}

bool Progress::allows(FieldId field, Range tried) {
  if (!format::holds_listed(plan.format.fields[field], tried, current)) {
    blame = plan.format.fields[field].where;
    return false;
  }
  for (const std::size_t index : plan.fields[field].conditions) {
    if (allows(plan.conditions[index], field, tried)) continue;
    blame = plan.conditions[index].where;
    return false;
  }
  for (const std::size_t index : plan.fields[field].rules) {
    if (rules[index]->allows(field, tried)) continue;
    blame = plan.rules[index].where;
    return false;
  }
  return relations == nullptr || relations->allows(field, tried);
}

bool Progress::allows(const Condition& condition, FieldId field, Range tried) {
  if (condition.arrays.empty() || field <= condition.arrays.back()) {
    return allows_element(condition, field, tried);
  }
  // The arrays are complete, and this later value must suit all of their elements.
  const FieldId first = condition.arrays.front();
  for (std::size_t index = drafts[first].base; index < input.columns[first].size(); ++index) {
    for (const FieldId id : condition.arrays) current[id] = input.columns[id][index];
    if (!allows_element(condition, field, tried)) return false;
  }
  return true;
}

bool Progress::allows_element(const Condition& condition, FieldId field, Range tried) {
  if (tried.low != tried.high || condition.test.reads.back() != field) {
    return estimate(condition.test, field, tried) != kSurelyFalse;
  }
  current[field] = tried.low;
  return format::evaluate(condition.test.expr, current).value_or(condition.is_require ? 0 : 1) != 0;
}

}  // namespace refute::generators
