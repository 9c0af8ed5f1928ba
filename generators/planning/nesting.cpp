// Where each field stands: in which run, and how many values it takes in each block around it.
#include <variant>

#include "generators/planning/plan.h"

namespace refute::generators {
namespace {

// A negative length is ruled out by a condition of its own, and must not spoil a product.
Expr never_negative(const Plan& plan, const Expr& length) {
  if (format::range_of(length, plan.declared).low >= 0) return length;
  return combine(Expr::Op::max, length, number(0));
}

void cover(BlockPlan& block, FieldId id) {
  block.start = block.end == 0 ? id : std::min(block.start, id);
  block.end = std::max(block.end, id + 1);
}

void describe_children(Plan& plan, const format::Block& block) {
  for (const format::Statement& statement : block.statements) {
    if (const auto* repeat = std::get_if<format::Repeat>(&statement)) {
      BlockPlan& body = plan.blocks[repeat->body];
      body.rounds = never_negative(plan, repeat->extent.length);
      if (repeat->extent.position) cover(body, *repeat->extent.position);
    } else if (const auto* choice = std::get_if<format::Choice>(&statement)) {
      for (std::size_t kind = 0; kind < choice->kinds.size(); ++kind) {
        plan.blocks[choice->kinds[kind]].taken =
            combine(Expr::Op::equal, value_of(choice->selector), number(static_cast<Value>(kind)));
      }
    }
  }
}

void climb_blocks(Plan& plan, FieldId id) {
  const format::Field& field = plan.format.fields[id];
  FieldPlan& planned = plan.fields[id];
  Expr values = number(1);
  for (const format::Extent& extent : field.dimensions) {
    values = times(values, never_negative(plan, extent.length));
    planned.start = std::min(planned.start, extent.position.value_or(id));
  }
  for (const BlockId at : plan.blocks[field.block].outward) {
    BlockPlan& block = plan.blocks[at];
    cover(block, planned.start);
    cover(block, id);
    planned.per_round.emplace_back(plan.format, values);
    if (block.taken && !planned.run && field.dimensions.empty()) planned.sparse = true;
    if (block.rounds && !planned.run) planned.run = at;
    values = times(block.occurrences(), values);
  }
}

void join_run(Plan& plan, FieldId id) {
  const format::Field& field = plan.format.fields[id];
  FieldPlan& planned = plan.fields[id];
  FieldId start = planned.start;
  if (field.dimensions.empty() && planned.run) {
    start = plan.blocks[*planned.run].start;
    plan.blocks[*planned.run].run_fields.push_back(id);
  }
  planned.repeated = planned.run || !field.dimensions.empty();
  planned.steady = is_settled_before(field.low, start) && is_settled_before(field.high, start);
}

}  // namespace

void plan_nesting(Plan& plan) {
  for (BlockId id = 0; id < plan.blocks.size(); ++id) {
    describe_children(plan, plan.format.blocks[id]);
    for (std::optional<BlockId> at = id; at; at = plan.format.blocks[*at].parent)
      plan.blocks[id].outward.push_back(*at);
  }
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    plan.fields[id].start = id;
    if (plan.format.fields[id].role == format::Role::position) {
      plan.fields[id].use = Use::position;
      continue;
    }
    climb_blocks(plan, id);
    join_run(plan, id);
  }
}

}  // namespace refute::generators
