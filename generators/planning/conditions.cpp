// What bounds and constraints ask of the values before them: a simple graph caps the number of its
// edges, `r in l + 1..n` keeps l below n. Each condition is necessary; few are sufficient.
#include <utility>
#include <variant>

#include "generators/planning/estimate.h"
#include "generators/planning/plan.h"

namespace refute::generators {
namespace {

using format::Constraint;
using format::Expr;
using Op = Expr::Op;

Expr less_one(Expr value) { return combine(Op::subtract, std::move(value), number(1)); }

Expr pairs_among(const Expr& count) {
  return combine(Op::divide, times(count, less_one(count)), number(2));
}

Expr either_of(Expr left, Expr right) {
  return combine(Op::either, std::move(left), std::move(right));
}

class ConditionWriter {
 public:
  explicit ConditionWriter(Plan& plan)
      : plan_(plan), declared_(format::declared_ranges(plan.format)) {}

  void write() {
    for (FieldId id = 0; id < plan_.fields.size(); ++id) {
      if (plan_.fields[id].use != Use::position) of_field(id);
    }
    for (BlockId id = 0; id < plan_.blocks.size(); ++id) of_block(id);
    for (const RulePlan& rule : plan_.rules) of_rule(rule);
  }

 private:
  void of_field(FieldId id) {
    const format::Field& field = plan_.format.fields[id];
    const FieldId start = plan_.fields[id].start;
    add(unless_none(plan_.values_in(id, field.block), at_most(field.low, field.high)), field.block,
        start, {.where = field.where});
    for (const format::Extent& extent : field.dimensions) {
      add(at_most(number(0), extent.length), field.block, start, {.where = field.where});
    }
  }

  void of_block(BlockId id) {
    const FieldId end = plan_.fields.size();
    for (const format::Statement& statement : plan_.format.blocks[id].statements) {
      if (const auto* repeat = std::get_if<format::Repeat>(&statement)) {
        const Expr& length = repeat->extent.length;
        add(at_most(number(0), length), id, end, {.where = length.where});
      }
    }
    for (const Constraint& constraint : plan_.format.blocks[id].constraints) {
      const Condition facts{
          .where = constraint.where, .is_require = true, .arrays = constraint.fields};
      if (constraint.kind == Constraint::Kind::require) {
        const Expr elements =
            constraint.fields.empty() ? number(1) : plan_.values_in(constraint.fields[0], id);
        add(unless_none(elements, constraint.term), id, end, facts);
      } else if (constraint.kind == Constraint::Kind::sum && constraint.fields.empty()) {
        if (constraint.low) add(at_most(*constraint.low, constraint.term), id, end, facts);
        if (constraint.high) add(at_most(constraint.term, *constraint.high), id, end, facts);
      }
    }
  }

  void of_rule(const RulePlan& rule) {
    const Expr& count = plan_.values_in(rule.constraint.fields[0], rule.scope);
    switch (rule.constraint.kind) {
      case Constraint::Kind::distinct: of_distinct(rule, count); break;
      case Constraint::Kind::sum: of_sum(rule, count); break;
      case Constraint::Kind::exactly: of_exactly(rule, count); break;
      case Constraint::Kind::tree:
      case Constraint::Kind::graph: of_graph(rule, count); break;
      default: break;
    }
  }

  void of_distinct(const RulePlan& rule, const Expr& count) {
    Expr capacity = number(1);
    for (const FieldId id : rule.constraint.fields) {
      const format::Field& field = plan_.format.fields[id];
      capacity = times(capacity, width_between(field.low, field.high));
    }
    if (!rule.constraint.whole_strings) {
      ask(rule, unless_none(count, at_most(count, capacity)));
      return;
    }
    const Expr& length = plan_.format.fields[rule.constraint.fields[0]].dimensions.back().length;
    if (!is_settled_before(length, rule.start)) return;
    // Both sides count characters. Strings longer than this outnumber any input's.
    constexpr Value kAmpleLength = 24;
    const Expr strings =
        combine(Op::power, capacity, combine(Op::min, length, number(kAmpleLength)));
    ask(rule, at_most(count, times(strings, length)));
  }

  void of_sum(const RulePlan& rule, const Expr& count) {
    const Constraint& sum = rule.constraint;
    const Expr total = times(count, sum.term);
    // Distinct values cannot all stand at a bound.
    const bool spread = rule.strict && sum.term.op == Op::field;
    const Expr gaps = spread ? pairs_among(count) : number(0);
    if (sum.low) ask(rule, at_most(*sum.low, combine(Op::subtract, total, gaps)));
    if (sum.high) ask(rule, at_most(combine(Op::add, total, gaps), *sum.high));
  }

  void of_exactly(const RulePlan& rule, const Expr& count) {
    const Constraint& exactly = rule.constraint;
    const format::Field& field = plan_.format.fields[exactly.fields[0]];
    Expr least = number(0);
    Expr most = number(0);
    Value limited_symbols = 0;
    for (const std::size_t index : plan_.blocks[rule.scope].rules) {
      const Constraint& other = plan_.rules[index].constraint;
      if (other.kind != exactly.kind || other.fields != exactly.fields) continue;
      if (&other != &exactly && other.symbol == exactly.symbol) continue;
      least = combine(Op::add, least, other.low.value_or(number(0)));
      most = combine(Op::add, most, other.high.value_or(count));
      ++limited_symbols;
    }
    ask(rule, at_most(least, count));
    if (is_settled_before(field.low, 0) && is_settled_before(field.high, 0) &&
        span_of(declared_[exactly.fields[0]]) < static_cast<std::uint64_t>(limited_symbols)) {
      ask(rule, at_most(count, most));
    }
    if (exactly.high) ask(rule, at_most(number(0), *exactly.high));
    if (!exactly.low) return;
    ask(rule, unless_none(*exactly.low, at_most(field.low, number(exactly.symbol))));
    ask(rule, unless_none(*exactly.low, at_most(number(exactly.symbol), field.high)));
  }

  void of_graph(const RulePlan& rule, const Expr& edges) {
    const Constraint& graph = rule.constraint;
    if (!graph.low || !graph.high) return;
    const Expr vertices = width_between(*graph.low, *graph.high);
    const bool tree = graph.kind == Constraint::Kind::tree;
    if (tree || graph.connected) ask(rule, at_most(less_one(vertices), edges));
    if (tree || (graph.acyclic && !graph.directed)) {
      ask(rule, unless_none(edges, at_most(edges, less_one(vertices))));
    } else if (graph.simple) {
      const format::Field& head = plan_.format.fields[graph.fields[1]];
      const bool one_way = !graph.directed || graph.acyclic ||
                           format::mentions(head.low, graph.fields[0]) ||
                           format::mentions(head.high, graph.fields[0]);
      ask(rule, at_most(edges, times(number(one_way ? 1 : 2), pairs_among(vertices))));
    } else if (graph.acyclic) {
      ask(rule, unless_none(edges, at_most(number(2), vertices)));
    }
  }

  Expr unless_none(const Expr& count, Expr test) const {
    if (format::range_of(count, declared_).low > 0) return test;
    return either_of(at_most(count, number(0)), std::move(test));
  }

  void ask(const RulePlan& rule, Expr test) {
    add(std::move(test), rule.scope, rule.start, {.where = rule.constraint.where});
  }

  // `test` holds in each round of `block`, and binds the fields before `limit` that it reads.
  void add(Expr test, BlockId block, FieldId limit, Condition condition) {
    const Range outcome = estimate_of(test, declared_);
    if (!contains(outcome, 0)) return;
    for (std::optional<BlockId> at = block; at; at = plan_.format.blocks[*at].parent) {
      const BlockPlan& around = plan_.blocks[*at];
      test = unless_none(around.rounds.value_or(around.taken.value_or(number(1))), std::move(test));
    }
    condition.test = Formula(plan_.format, std::move(test));
    for (const FieldId id : condition.test.reads) {
      if (id < limit) plan_.fields[id].conditions.push_back(plan_.conditions.size());
    }
    plan_.conditions.push_back(std::move(condition));
  }

  Plan& plan_;
  std::vector<Range> declared_;
};

}  // namespace

void plan_conditions(Plan& plan) { ConditionWriter(plan).write(); }

}  // namespace refute::generators
