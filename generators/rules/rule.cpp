#include "generators/rules/rule.h"

namespace refute::generators {

std::unique_ptr<Rule> make_rule(const RulePlan& plan, Progress& progress) {
  using enum format::Constraint::Kind;
  switch (plan.constraint.kind) {
    case distinct:
      return plan.constraint.whole_strings ? make_distinct_strings_rule(plan, progress)
                                           : make_distinct_rule(plan, progress);
    case sorted: return make_sorted_rule(plan, progress);
    case sum: return make_sum_rule(plan, progress);
    case exactly: return make_exactly_rule(plan, progress);
    default: return make_graph_rule(plan, progress);
  }
}

}  // namespace refute::generators
