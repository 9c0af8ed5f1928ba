// Turns each constraint but `require` into the plan of a rule, and tells its fields about it.
#include <utility>

#include "generators/planning/plan.h"

namespace refute::generators {
namespace {

using format::Constraint;
using format::Expr;
using Kind = Constraint::Kind;

// Rules reshape a draft in this order, in which each keeps most of what the earlier ones did.
constexpr Kind kShapingOrder[] = {Kind::tree, Kind::graph,   Kind::distinct,
                                  Kind::sum,  Kind::exactly, Kind::sorted};

void pair_up_arrays(Plan& plan, const std::vector<FieldId>& fields) {
  for (const FieldId id : fields) {
    if (plan.format.fields[id].dimensions.empty()) continue;
    for (const FieldId other : fields) {
      if (other < id) plan.fields[id].partners.push_back(other);
    }
  }
}

std::vector<Expr> tests_of_edges(const Plan& plan, const RulePlan& rule) {
  const Constraint& graph = rule.constraint;
  std::vector<Expr> tests;
  for (const FieldId id : graph.fields) {
    const format::Field& end = plan.format.fields[id];
    if (!graph.low || !format::same_expression(end.low, *graph.low)) {
      tests.push_back(at_most(end.low, value_of(id)));
    }
    if (!graph.high || !format::same_expression(end.high, *graph.high)) {
      tests.push_back(at_most(value_of(id), end.high));
    }
  }
  const BlockId block = plan.format.fields[graph.fields[0]].block;
  for (const Constraint& other : plan.format.blocks[block].constraints) {
    if (other.kind == Kind::require) tests.push_back(other.term);
  }
  std::erase_if(tests, [&](const Expr& test) {
    return std::ranges::any_of(format::mentioned_fields(test), [&](FieldId id) {
      return id >= rule.start && id != graph.fields[0] && id != graph.fields[1];
    });
  });
  return tests;
}

// A total also has a say in what bounds its term, in whether a line is of the kind that has one,
// and in a limit that is read after the values.
std::vector<FieldId> watched_fields(const Plan& plan, const RulePlan& rule) {
  std::vector<FieldId> watched = rule.constraint.fields;
  if (rule.constraint.kind != Kind::sum && rule.constraint.kind != Kind::exactly) return watched;
  const FieldId last = std::ranges::max(watched);
  const format::Field& summed = plan.format.fields[last];
  for (const FieldId id : rule.term.reads) {
    if (id >= rule.start && summed.dimensions.empty() &&
        plan.format.fields[id].block == summed.block) {
      watched.push_back(id);
    }
  }
  if (rule.taken) watched.push_back(rule.taken->reads.back());
  for (const std::optional<Formula>& limit : {rule.low, rule.high}) {
    if (!limit) continue;
    for (const FieldId id : limit->reads) {
      if (id > last) watched.push_back(id);
    }
  }
  std::ranges::sort(watched);
  watched.erase(std::unique(watched.begin(), watched.end()), watched.end());
  return watched;
}

void add_rule(Plan& plan, const Constraint& constraint, BlockId scope) {
  const FieldId first = std::ranges::min(constraint.fields);
  FieldPlan& leader = plan.fields[first];
  const bool alone = constraint.fields.size() == 1;
  RulePlan rule{.constraint = constraint, .scope = scope, .start = plan.start_in(first, scope)};
  rule.term = Formula(plan.format, constraint.term);
  if (constraint.low) rule.low.emplace(plan.format, *constraint.low);
  if (constraint.high) rule.high.emplace(plan.format, *constraint.high);
  const BlockId home = plan.format.fields[first].block;
  if (const std::optional<Expr>& taken = plan.blocks[home].taken; taken && home != scope) {
    rule.taken.emplace(plan.format, *taken);
  }
  rule.strict = alone && leader.distinct;
  if (constraint.kind == Kind::distinct && alone && !constraint.whole_strings) {
    leader.distinct = true;
  } else if (constraint.kind == Kind::exactly) {
    rule.term =
        Formula(plan.format, combine(Expr::Op::equal, value_of(first), number(constraint.symbol)));
    rule.settled_symbols = leader.rationed;
    leader.rationed.push_back(constraint.symbol);
  } else if (constraint.kind == Kind::tree || constraint.kind == Kind::graph) {
    rule.edge_tests = tests_of_edges(plan, rule);
    for (const FieldId id : constraint.fields) plan.fields[id].edge_end = true;
  }
  for (const FieldId id : watched_fields(plan, rule)) {
    plan.fields[id].rules.push_back(plan.rules.size());
  }
  plan.blocks[scope].rules.push_back(plan.rules.size());
  plan.rules.push_back(std::move(rule));
}

// Distinct values in rows of several lengths: the lengths together must not outnumber the values.
std::optional<Constraint> limit_on_lengths(const Plan& plan, const Constraint& distinct,
                                           BlockId scope) {
  if (distinct.kind != Kind::distinct || distinct.fields.size() != 1 || distinct.whole_strings) {
    return std::nullopt;
  }
  const FieldId id = distinct.fields[0];
  const format::Field& field = plan.format.fields[id];
  Constraint limit{.kind = Kind::sum, .term = plan.values_in(id, field.block)};
  for (const FieldId length : format::mentioned_fields(limit.term)) {
    if (plan.format.fields[length].block == field.block && plan.fields[length].use == Use::count) {
      limit.fields.push_back(length);
    }
  }
  if (field.block == scope || limit.fields.empty()) return std::nullopt;
  const FieldId start = plan.start_in(id, scope);
  if (!is_settled_before(field.low, start) || !is_settled_before(field.high, start)) {
    return std::nullopt;
  }
  limit.high = width_between(field.low, field.high);
  limit.where = distinct.where;
  return limit;
}

// Whether reshaping the array meets the rule, and no later value needs the rule to have seen it.
bool is_met_by_reshaping(const Plan& plan, const RulePlan& rule, FieldId array) {
  const Constraint& constraint = rule.constraint;
  const auto is_known = [&](const std::optional<Expr>& limit) {
    return !limit || is_settled_before(*limit, rule.start);
  };
  return constraint.fields.size() == 1 && rule.scope == plan.format.fields[array].block &&
         (constraint.kind != Kind::sum || constraint.term.op == Expr::Op::field) &&
         is_known(constraint.low) && is_known(constraint.high);
}

bool needs_no_vetting(const Plan& plan, FieldId id) {
  const FieldPlan& field = plan.fields[id];
  if (plan.format.fields[id].dimensions.empty() || !field.conditions.empty()) return false;
  std::size_t sums = 0;
  for (const std::size_t index : field.rules) {
    if (!is_met_by_reshaping(plan, plan.rules[index], id)) return false;
    sums += plan.rules[index].constraint.kind == Kind::sum ? 1 : 0;
  }
  // Placing a counted symbol may undo what an earlier rule did, as may a second sum.
  return sums <= 1 && (field.rationed.empty() || field.rationed.size() == field.rules.size());
}

}  // namespace

void plan_shortcuts(Plan& plan) {
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    plan.fields[id].draft_is_legal = needs_no_vetting(plan, id);
  }
}

void plan_rules(Plan& plan) {
  for (const Kind kind : kShapingOrder) {
    for (BlockId scope = 0; scope < plan.blocks.size(); ++scope) {
      for (const Constraint& constraint : plan.format.blocks[scope].constraints) {
        if (constraint.kind != kind || constraint.fields.empty()) continue;
        add_rule(plan, constraint, scope);
        if (const auto limit = limit_on_lengths(plan, constraint, scope)) {
          add_rule(plan, *limit, scope);
        }
      }
    }
  }
  for (const format::Block& block : plan.format.blocks) {
    for (const Constraint& constraint : block.constraints) pair_up_arrays(plan, constraint.fields);
  }
}

}  // namespace refute::generators
