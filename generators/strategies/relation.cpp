#include <numeric>

#include "generators/strategies/edit.h"

namespace refute::generators {
namespace {

// The values of `field` that belong with the round-th round of `block`, or else all of them.
std::span<const Value> values_beside(const Plan& plan, const format::Input& input,
                                     const InputIndex& old, FieldId field, BlockId block,
                                     std::size_t round) {
  const format::Field& declared = plan.format.fields[field];
  const std::span<const Value> column = input.columns[field];
  const bool beside = declared.dimensions.empty()
                          ? plan.format.blocks[declared.block].parent == block
                          : declared.block == block;
  if (!beside) return column;
  const Span values = old.values(field, block, round);
  return column.subspan(values.begin, values.size());
}

Wide total_of_some(std::span<const Value> values, Dice& dice) {
  const std::size_t first = dice.below(values.size());
  const Wide other = dice.pick(values);
  switch (dice.below(8)) {
    case 0: return values[first] + other;
    case 1: return std::max(values[first] - other, other - values[first]);
    case 2: return sum_of(values);
    case 3: return sum_of(values.subspan(first, 1 + dice.below(values.size() - first)));
    case 4:
      return std::accumulate(values.begin(), values.end(), Wide{0}, [&](Wide total, Value value) {
        return dice.one_in(2) ? total + value : total;
      });
    case 5: return dice.one_in(2) ? std::ranges::max(values) : std::ranges::min(values);
    default: return values[first];
  }
}

}  // namespace

std::optional<Change> pick_relation(const Plan& plan, const format::Input& input,
                                    const InputIndex& old, Dice& dice) {
  const std::optional<FieldId> single = pick_field_by_weight(input, dice, [&](FieldId id) {
    const FieldPlan& field = plan.fields[id];
    return (field.use == Use::number || field.use == Use::universe) && !field.edge_end &&
           plan.format.fields[id].dimensions.empty();
  });
  if (!single) return std::nullopt;
  const std::optional<FieldId> run = pick_field_by_weight(input, dice, [&](FieldId id) {
    const FieldPlan& field = plan.fields[id];
    return id != *single && field.use == Use::number && field.repeated && !field.edge_end;
  });
  if (!run) return std::nullopt;
  const std::size_t round = dice.below(input.columns[*single].size());
  const std::span<const Value> values =
      values_beside(plan, input, old, *run, plan.format.fields[*single].block, round);
  if (values.empty()) return std::nullopt;
  const Wide value = total_of_some(values, dice) + (dice.one_in(3) ? dice.sign() : 0);
  if (!contains(plan.declared[*single], value)) return std::nullopt;
  return Change{*single, round, Change::Kind::set, static_cast<Value>(value)};
}

}  // namespace refute::generators
