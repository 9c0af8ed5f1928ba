#include "generators/strategies/replay_strategy.h"

namespace refute::generators {

Value largest_count_of(const Plan& plan, const format::Input& input) {
  Value largest = 0;
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    if (plan.fields[id].use != Use::count) continue;
    for (const Value count : input.columns[id]) largest = std::max(largest, count);
  }
  return largest;
}

ReplayStrategy::ReplayStrategy(Progress& progress, const Scale& scale, const InputIndex& old,
                               const Edit& edit)
    : RandomStrategy(progress, scale),
      old_(old),
      edit_(edit),
      largest_count_(std::max(sizing_.size(), largest_count_of(progress.plan, edit.values))),
      old_rounds_(progress.plan.blocks.size()) {}

ReplayStrategy::Index ReplayStrategy::old_slice(std::size_t slice, std::size_t count,
                                                std::size_t old_count) const {
  const std::size_t pivot = std::min({edit_.pivot, count, old_count});
  if (slice < pivot) return slice;
  if (slice + old_count >= pivot + count) return slice + old_count - count;
  if (!edit_.duplicate || old_count == 0) return std::nullopt;
  const std::size_t added = (count - old_count) % old_count;
  return (slice + old_count - added) % old_count;
}

ReplayStrategy::Index ReplayStrategy::old_round(BlockId block, std::size_t round,
                                                std::size_t rounds) const {
  const std::optional<BlockId> parent = progress_.plan.format.blocks[block].parent;
  if (!parent) return 0;
  const Index around = old_rounds_[*parent];
  if (!around) return std::nullopt;
  const Span old = old_.rounds(block, *parent, *around);
  const Index slice = old_slice(round, rounds, old.size());
  if (!slice) return std::nullopt;
  const std::size_t matched = old.begin + *slice;
  if (edit_.move && edit_.move->block == block) {
    if (matched == edit_.move->to) return edit_.move->from;
    if (matched == edit_.move->from && edit_.move->swap) return edit_.move->to;
  }
  return matched;
}

ReplayStrategy::Index ReplayStrategy::old_index(FieldId field, Shape shape,
                                                std::size_t cell) const {
  const format::Field& declared = progress_.plan.format.fields[field];
  if (declared.dimensions.empty()) return old_round(declared.block, cell, shape.columns);
  const Index round = old_rounds_[declared.block];
  if (!round) return std::nullopt;
  const Shape old = old_.shape(field, *round);
  const Index row = old_slice(cell / shape.columns, shape.rows, old.rows);
  const Index column = old_slice(cell % shape.columns, shape.columns, old.columns);
  if (!row || !column) return std::nullopt;
  return old_.first_cell(field, *round) + *row * old.columns + *column;
}

void ReplayStrategy::enter(BlockId block, std::size_t round, std::size_t rounds) {
  old_rounds_[block] = old_round(block, round, rounds);
}

bool ReplayStrategy::is_new_run(FieldId field) const {
  const format::Format& format = progress_.plan.format;
  const BlockId block = format.fields[field].block;
  const bool array = !format.fields[field].dimensions.empty();
  return edit_.redrawn == field ||
         !old_rounds_[array ? block : format.blocks[block].parent.value_or(0)];
}

void ReplayStrategy::draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) {
  if (progress_.plan.fields[field].sparse) return;
  if (is_new_run(field)) return RandomStrategy::draft(field, range, shape, values);
  if (copy_unmoved_array(field, range, shape, values)) return;
  values.resize(shape.cells());
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    values[cell] = recall(field, old_index(field, shape, cell), range);
  }
}

// The hot path of a search.
bool ReplayStrategy::copy_unmoved_array(FieldId field, Range range, Shape shape,
                                        std::vector<Value>& values) {
  const format::Field& declared = progress_.plan.format.fields[field];
  const Index round = old_rounds_[declared.block];
  if (declared.dimensions.empty() || !round || growth_of_axis(field) != 0) return false;
  if (old_.shape(field, *round) != shape) return false;
  const std::size_t first = old_.first_cell(field, *round);
  const auto cells = std::span(edit_.values.columns[field]).subspan(first, shape.cells());
  values.assign(cells.begin(), cells.end());
  for (const Change& change : edit_.changes) {
    const std::size_t cell = change.index - first;
    if (change.field == field && cell < values.size()) {
      values[cell] = changed(change, clamp_to(range, values[cell]), range);
    }
  }
  return true;
}

Value ReplayStrategy::wish(FieldId field, Range range, Shape shape, std::size_t cell) {
  const format::Field& declared = progress_.plan.format.fields[field];
  const bool single = declared.dimensions.empty();
  return recall(field, single ? old_rounds_[declared.block] : old_index(field, shape, cell), range);
}

std::vector<Edge> ReplayStrategy::edges(const format::Graph& graph, Range vertices, Shape shape) {
  const FieldId from = graph.fields[0];
  const FieldId to = graph.fields[1];
  const bool sparse = progress_.plan.fields[from].sparse;
  if (!sparse && (is_new_run(from) || is_new_run(to)))
    return RandomStrategy::edges(graph, vertices, shape);
  // Edges that only some rounds hold are followed in the order of their column.
  const std::size_t taken = progress_.input.columns[from].size();
  std::vector<Edge> recalled(shape.cells());
  for (std::size_t i = 0; i < recalled.size(); ++i) {
    Index index = sparse ? taken + i : old_index(from, shape, i);
    if (index >= edit_.values.columns[from].size()) index.reset();
    const auto end = [&](FieldId field) {
      return clamp_to(vertices, recall(field, index, vertices)) - vertices.low;
    };
    recalled[i] = {end(from), end(to)};
  }
  return recalled;
}

Value ReplayStrategy::recall(FieldId field, Index index, Range range) {
  if (!index || edit_.redrawn == field) return RandomStrategy::wish(field, range, {}, 0);
  Value value = clamp_to(range, renumbered(field, edit_.values.columns[field][*index], range));
  for (const Change& change : edit_.changes) {
    if (change.field == field && change.index == *index) value = changed(change, value, range);
  }
  return value;
}

Value ReplayStrategy::growth_of_axis(FieldId field) const {
  const std::optional<FieldId> axis = progress_.plan.fields[field].axis;
  if (!axis || !edit_.renumber) return 0;
  const Index round = old_rounds_[progress_.plan.format.fields[*axis].block];
  if (!round) return 0;
  return clamp_to(kAllValues, Wide{progress_.current[*axis]} - edit_.values.columns[*axis][*round]);
}

Value ReplayStrategy::renumbered(FieldId field, Value value, Range range) const {
  const Value growth = growth_of_axis(field);
  const Wide pivot = Wide{progress_.plan.declared[field].low} + edit_.pivot;
  if (growth == 0 || value < pivot) return value;
  return clamp_to(range, std::max(pivot, Wide{value} + growth));
}

Value ReplayStrategy::changed(const Change& change, Value value, Range range) {
  using enum Change::Kind;
  if (change.kind == grow || change.kind == cut) return resized(change, value, range);
  range = sizing_.under_ceiling(change.field, range);
  if (const Range usual = usual_part(change.field, range);
      contains(usual, value) && span_of(usual) > 0)
    range = usual;
  Wide result = change.value;
  if (change.kind == redraw) result = another(change.field, range);
  if (change.kind == step) result = Wide{value} + dice_.sign();
  if (change.kind == leap) result = value + Wide{dice_.logarithmic(span_of(range))} * dice_.sign();
  if (change.kind == bound) result = dice_.one_in(2) ? range.low : range.high;
  if (clamp_to(range, result) != value || range.low == range.high) return clamp_to(range, result);
  // Any other value, rather than a wasted case.
  const Value other = uniform(dice_, {range.low, range.high - 1});
  return other < value ? other : other + 1;
}

Value ReplayStrategy::resized(const Change& change, Value count, Range range) {
  const auto whole = static_cast<std::uint64_t>(std::max<Value>(count, 1));
  const bool growing = change.kind == Change::Kind::grow;
  const std::uint64_t steps[] = {
      1, 1, 1, 2, 1 + dice_.logarithmic(whole - 1), growing ? whole : (whole + 1) / 2};
  const Wide step = dice_.pick(steps);
  if (!growing) return clamp_to(range, count - step);
  const Value most = sizing_.counts(change.field, range, Share::all).high;
  return clamp_to({count, std::max(count, most)}, count + step);
}

}  // namespace refute::generators
