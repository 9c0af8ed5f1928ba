// Which fields each relation has a say in, and what it needs of the counts before them.
#include <set>
#include <utility>
#include <variant>

#include "format/relations/relate.h"
#include "generators/planning/plan.h"

namespace refute::generators {
namespace {

using format::Operand;
using format::Relation;

OperandPlan plan_operand(const Plan& plan, const Operand& operand) {
  if (operand.kind == Operand::Kind::letter) return {};
  OperandPlan planned{.value = Formula(plan.format, value_of(operand.field)),
                      .start = plan.fields[operand.field].start,
                      .end = operand.field + 1};
  if (operand.kind == Operand::Kind::single) return planned;
  planned.count = Formula(plan.format, plan.values_in(operand.field, operand.scope));
  for (const BlockId id : plan.blocks[plan.format.fields[operand.field].block].outward) {
    if (id == operand.scope) break;
    planned.start = plan.blocks[id].start;
    planned.end = plan.blocks[id].end;
  }
  for (const format::Subscript& subscript : operand.subscripts) {
    for (const FieldId id :
         format::mentioned_fields(combine(Expr::Op::add, subscript.first, subscript.length))) {
      planned.laid_out_from = std::max(planned.laid_out_from, id + 1);
    }
  }
  return planned;
}

// What one kind of line needs is not forced on the values around it: another kind can be taken.
bool binds(const Plan& plan, BlockId owner, FieldId id) {
  for (const BlockId at : plan.blocks[owner].outward) {
    if (format::encloses(plan.format, at, plan.format.fields[id].block)) break;
    if (plan.blocks[at].taken) return false;
  }
  return plan.fields[id].use != Use::position;
}

void add_relation_plan(Plan& plan, Relation relation, bool is_support) {
  RelationPlan planned{.relation = std::move(relation), .is_support = is_support};
  const std::vector<Operand>& operands = planned.relation.operands;
  std::set<FieldId> watched;
  for (const Operand& operand : operands) {
    const OperandPlan& each = planned.operands.emplace_back(plan_operand(plan, operand));
    planned.has_letters |= operand.kind == Operand::Kind::letter;
    if (operand.kind == Operand::Kind::letter) continue;
    watched.insert(operand.field);
    for (const Formula* formula : {&each.value, &each.count}) {
      for (const FieldId id : formula->reads) {
        if (id < each.start && !is_support) watched.insert(id);
      }
    }
    planned.is_tested_again |=
        operand.sparse || (operand.is_aggregate() && operand.scope == planned.relation.owner);
    for (const format::Subscript& subscript : operand.subscripts) {
      for (const FieldId k : format::mentioned_fields(subscript.value))
        planned.is_tested_again |= operands[k].kind >= Operand::Kind::element;
    }
  }
  planned.is_tested_again &= !is_support;
  for (const FieldId id : watched) {
    if (!binds(plan, planned.relation.owner, id) || (is_support && !planned.takes_many_of(id)))
      continue;
    FieldPlan& field = plan.fields[id];
    (is_support ? field.supports : field.relations).push_back(plan.relations.size());
    field.only_relations_vet |= std::exchange(field.draft_is_legal, false) && field.rules.empty();
  }
  plan.relations.push_back(std::move(planned));
}

// `field[i] <= field[i + 1]`, or however else the rule orders the field.
Relation order_of(const Plan& plan, const format::Sorted& sorted, BlockId owner) {
  const FieldId id = sorted.fields[0];
  Relation order = format::relate_rounds(plan.format, value_of(id), owner);
  order.where = sorted.where;
  Operand next = order.operands.back();
  Expr& subscript = next.subscripts[0].value;
  subscript = combine(Expr::Op::add, subscript, number(1));
  order.operands.push_back(std::move(next));
  const Expr later = value_of(order.operands.size() - 1);
  const auto op = plan.fields[id].distinct ? Expr::Op::less : Expr::Op::less_equal;
  order.test = sorted.descending ? combine(op, later, order.test) : combine(op, order.test, later);
  return order;
}

// The bounds and requirements that tie the single values of one round together.
void support_round(Plan& plan, BlockId body, BlockId owner) {
  const auto support = [&](Expr test, format::Location where) {
    test.where = where;
    add_relation_plan(plan, format::relate_rounds(plan.format, test, owner), true);
  };
  for (const FieldId id : plan.blocks[body].run_fields) {
    const format::Field& field = plan.format.fields[id];
    if (plan.fields[id].steady || field.block != body) continue;
    support(combine(Expr::Op::both, at_most(field.low, value_of(id)),
                    at_most(value_of(id), field.high)),
            field.where);
  }
  for (const format::Constraint& constraint : plan.format.blocks[body].constraints) {
    const auto* require = std::get_if<format::Require>(&constraint);
    if (require != nullptr && require->fields.empty()) support(require->test, require->where);
  }
}

void add_supports(Plan& plan) {
  std::set<FieldId> picked;
  std::set<std::pair<BlockId, BlockId>> bodies;
  for (const Relation& relation : plan.format.relations) {
    for (const Operand& operand : relation.operands) {
      if (operand.kind != Operand::Kind::element || operand.sparse) continue;
      const format::Field& field = plan.format.fields[operand.field];
      if (operand.subscripts.size() == 1) picked.insert(operand.field);
      if (field.dimensions.empty()) bodies.emplace(field.block, operand.scope);
    }
  }
  for (const auto& [body, owner] : bodies) support_round(plan, body, owner);
  for (BlockId owner = 0; owner < plan.blocks.size(); ++owner) {
    for (const format::Constraint& constraint : plan.format.blocks[owner].constraints) {
      const auto* sorted = std::get_if<format::Sorted>(&constraint);
      if (sorted == nullptr) continue;
      const FieldId id = sorted->fields[0];
      const format::Field& field = plan.format.fields[id];
      if (sorted->fields.size() == 1) plan.fields[id].order = sorted->descending ? -1 : 1;
      const bool is_one_run =
          field.dimensions.empty() ? bodies.contains({field.block, owner}) : field.block == owner;
      if (picked.contains(id) && is_one_run)
        add_relation_plan(plan, order_of(plan, *sorted, owner), true);
    }
  }
}

void ask_of_count(Plan& plan, const Relation& relation, const Operand& operand, Expr test) {
  plan.ask(RulePlan(plan, {{operand.field}, relation.where}, operand.scope), std::move(test));
}

// Two symbols that are equally many, and are all that there are, make an even count.
void ask_for_even_count(Plan& plan, const Relation& relation) {
  const std::vector<Operand>& counts = relation.operands;
  if (counts.size() != 2 || relation.test.op != Expr::Op::equal) return;
  const Range symbols = plan.declared[counts[0].field];
  for (const std::size_t k : {0, 1}) {
    if (counts[k].kind != Operand::Kind::count || counts[k].field != counts[0].field ||
        relation.test.operands[k].op != Expr::Op::field || span_of(symbols) != 1 ||
        counts[k].symbol.op != Expr::Op::constant || !contains(symbols, counts[k].symbol.constant))
      return;
  }
  const Expr& length = plan.values_in(counts[0].field, counts[0].scope);
  ask_of_count(plan, relation, counts[0],
               combine(Expr::Op::equal, combine(Expr::Op::modulo, length, number(2)), number(0)));
}

// Values that must keep rising or falling, as in a[i] < a[i + 2], cannot be many in a narrow range.
void ask_for_room_to_climb(Plan& plan, const Relation& relation) {
  const std::vector<Operand>& operands = relation.operands;
  const auto is_element = [](const Operand& each) { return each.kind == Operand::Kind::element; };
  if (operands.size() != 3 || !is_element(operands[1]) || !is_element(operands[2]) ||
      operands[1].field != operands[2].field || operands[1].sparse ||
      format::mentions(relation.test, 0)) {
    return;
  }
  const format::Field& field = plan.format.fields[operands[1].field];
  const auto is_element_itself = [](const Expr& side) { return side.op == Expr::Op::field; };
  if (relation.test.op != Expr::Op::less || !plan.fields[operands[1].field].steady ||
      !std::ranges::all_of(relation.test.operands, is_element_itself)) {
    return;
  }
  const format::Subscript& first = operands[1].subscripts.back();
  const format::Subscript& second = operands[2].subscripts.back();
  if (operands[1].subscripts.size() != 1 || !first.letter || !second.letter) return;
  const auto distance_at = [&](Value letter) {
    return format::evaluate(combine(Expr::Op::subtract, second.value, first.value), {&letter, 1});
  };
  const auto at = [&](Value letter) {
    return format::evaluate(first.value, {&letter, 1}).value_or(0);
  };
  const Value distance = distance_at(0).value_or(0);
  if (distance == 0 || distance_at(1) != distance || at(1) - at(0) != 1) return;
  const Expr room = times(combine(Expr::Op::max, width_between(field.low, field.high), number(0)),
                          combine(Expr::Op::max, number(distance), number(-distance)));
  ask_of_count(plan, relation, operands[1], at_most(first.length, room));
}

}  // namespace

void plan_relations(Plan& plan) {
  if (plan.format.relations.empty()) return;
  for (const Relation& relation : plan.format.relations) {
    add_relation_plan(plan, relation, false);
    ask_for_even_count(plan, relation);
    ask_for_room_to_climb(plan, relation);
  }
  add_supports(plan);
}

}  // namespace refute::generators
