#include "generators/upscaling/upscaling_strategy.h"

namespace refute::generators {
namespace {

bool is_size(const FieldPlan& field) {
  return field.use == Use::count || field.use == Use::universe;
}

std::optional<FieldId> bounding_count(const Plan& plan, FieldId field) {
  if (plan.fields[field].axis) return plan.fields[field].axis;
  for (const FieldId bound : format::mentioned_fields(plan.format.fields[field].high)) {
    if (is_size(plan.fields[bound])) return bound;
  }
  return std::nullopt;
}

}  // namespace

UpscalingStrategy::UpscalingStrategy(Progress& progress, const Scale& scale,
                                     const format::Input& pattern, const Recipe& recipe)
    : RandomStrategy(progress, scale),
      pattern_(pattern),
      index_(progress.plan.format, pattern),
      recipe_(recipe),
      rounds_(progress.plan.blocks.size()),
      sorted_(pattern.columns) {
  for (FieldId id = 0; id < sorted_.size(); ++id) {
    bounding_.push_back(bounding_count(progress.plan, id));
    std::vector<Value>& values = sorted_[id];
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
  }
}

UpscalingStrategy::Copy UpscalingStrategy::copy_at(Placement placement, std::size_t slice,
                                                   std::size_t slices, std::size_t originals) {
  const std::size_t copies = (slices + originals - 1) / originals;
  if (placement == Placement::tile || copies == 1)
    return {slice % originals, slice / originals, copies};
  const std::size_t original = slice * originals / slices;
  return {original, slice - (original * slices + originals - 1) / originals, copies};
}

// What has not grown itself is numbered as the round that holds it.
UpscalingStrategy::Copy UpscalingStrategy::nested(Copy inner, std::size_t first,
                                                  const Copy& outer) {
  const Copy& numbered = inner.copies > 1 ? inner : outer;
  return {first + inner.original, numbered.number, numbered.copies};
}

std::optional<UpscalingStrategy::Copy> UpscalingStrategy::round_copy(BlockId block,
                                                                     std::size_t round,
                                                                     std::size_t rounds) const {
  const std::optional<BlockId> parent = progress_.plan.format.blocks[block].parent;
  if (!parent) return Copy{};
  const std::optional<Copy>& around = rounds_[*parent];
  if (!around) return std::nullopt;
  const Span originals = index_.rounds(block, *parent, around->original);
  if (originals.size() == 0) return std::nullopt;
  return nested(copy_at(recipe_.rounds[block], round, rounds, originals.size()), originals.begin,
                *around);
}

// For the cell-th value of a run.
std::optional<UpscalingStrategy::Copy> UpscalingStrategy::cell_copy(FieldId field, Shape shape,
                                                                    std::size_t cell) const {
  const format::Field& declared = progress_.plan.format.fields[field];
  if (declared.dimensions.empty()) return round_copy(declared.block, cell, shape.columns);
  const std::optional<Copy>& round = rounds_[declared.block];
  if (!round) return std::nullopt;
  const Shape original = index_.shape(field, round->original);
  if (original.cells() == 0) return std::nullopt;
  const Placement placement = recipe_.fields[field].placement;
  const Copy row = copy_at(placement, cell / shape.columns, shape.rows, original.rows);
  const Copy column = copy_at(placement, cell % shape.columns, shape.columns, original.columns);
  const Copy both{row.original * original.columns + column.original,
                  row.number * column.copies + column.number, row.copies * column.copies};
  return nested(both, index_.first_cell(field, round->original), *round);
}

void UpscalingStrategy::enter(BlockId block, std::size_t round, std::size_t rounds) {
  rounds_[block] = round_copy(block, round, rounds);
}

void UpscalingStrategy::draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) {
  if (progress_.plan.fields[field].sparse) return;
  values.resize(shape.cells());
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    values[cell] = grown_value(field, range, cell_copy(field, shape, cell));
  }
}

Value UpscalingStrategy::wish(FieldId field, Range range, Shape shape, std::size_t cell) {
  const format::Field& declared = progress_.plan.format.fields[field];
  const bool single = declared.dimensions.empty();
  return grown_value(field, range,
                     single ? rounds_[declared.block] : cell_copy(field, shape, cell));
}

std::vector<Edge> UpscalingStrategy::edges(const format::Graph& graph, Range vertices,
                                           Shape shape) {
  if (progress_.plan.fields[graph.fields[0]].sparse)
    return RandomStrategy::edges(graph, vertices, shape);
  std::vector<Edge> grown(shape.cells());
  for (std::size_t i = 0; i < grown.size(); ++i) {
    const auto end = [&](FieldId field) {
      return grown_value(field, vertices, cell_copy(field, shape, i)) - vertices.low;
    };
    grown[i] = {end(graph.fields[0]), end(graph.fields[1])};
  }
  return grown;
}

Value UpscalingStrategy::grown_value(FieldId field, Range range, const std::optional<Copy>& copy) {
  if (!copy) return clamp_to(range, RandomStrategy::wish(field, range, {}, 0));
  const Value original = pattern_.columns[field][copy->original];
  switch (progress_.plan.fields[field].use) {
    case Use::count: return grown_count(field, range, original);
    case Use::universe:
      return sizing_.size() < static_cast<Value>(kFullSize) ? clamp_to(range, sizing_.size())
                                                            : range.high;
    case Use::number: return clamp_to(range, renumbered(field, *copy));
    case Use::symbol:
    case Use::position: break;
  }
  return clamp_to(range, original);
}

Value UpscalingStrategy::grown_count(FieldId field, Range range, Value original) {
  const std::vector<FieldPlan>& fields = progress_.plan.fields;
  if (fields[field].counts_tests) return sizing_.counts(field, range, Share::least).high;
  const Counting counting = recipe_.fields[field].counting;
  Share share = fields[field].repeated ? Share::even : Share::all;
  for (FieldId later = field + 1; later < fields.size(); ++later) {
    if (fields[later].use == Use::count && recipe_.fields[later].counting != Counting::same)
      share = Share::even;
  }
  const Range allowed = sizing_.counts(field, range, share);
  if (counting == Counting::same) return clamp_to(allowed, original);
  if (counting == Counting::in_proportion && growth_)
    return clamp_to(allowed, static_cast<Wide>(*growth_ * static_cast<double>(original)));
  growth_ = static_cast<double>(allowed.high) / static_cast<double>(std::max<Value>(original, 1));
  return allowed.high;
}

std::optional<UpscalingStrategy::Bound> UpscalingStrategy::bound_of(FieldId field) const {
  const std::optional<FieldId> count = bounding_[field];
  if (!count) return std::nullopt;
  const std::optional<Copy>& round = rounds_[progress_.plan.format.fields[*count].block];
  if (!round) return std::nullopt;
  return Bound{std::max<Value>(pattern_.columns[*count][round->original], 1),
               std::max<Value>(progress_.current[*count], 1)};
}

// An index is its own rank, and has the room of its count. Other numbers are packed densely, from
// about the least in the pattern.
Wide UpscalingStrategy::renumbered(FieldId field, const Copy& copy) const {
  const Numbering numbering = recipe_.fields[field].numbering;
  const Range declared = progress_.plan.declared[field];
  const std::vector<Value>& sorted = sorted_[field];
  const Value original = pattern_.columns[field][copy.original];
  const std::optional<Bound> bound = bound_of(field);
  const bool moves = numbering != Numbering::same && copy.copies > 1;
  if (!bound && !moves) return original;

  const Wide ranks = bound ? bound->original : std::ssize(sorted);
  const Wide rank = bound ? Wide{original} - declared.low
                          : std::ranges::lower_bound(sorted, original) - sorted.begin();
  const Wide room =
      bound ? bound->grown : std::min(ranks * copy.copies, Wide{span_of(declared)} + 1);
  const Wide base = bound ? declared.low : std::min<Wide>(sorted.front(), declared.high - room + 1);
  if (!moves) return base + rank * (room - 1) / std::max<Wide>(ranks - 1, 1);

  const Wide shared =
      numbering == Numbering::apart || progress_.plan.fields[field].distinct || ranks == 1 ? 0 : 1;
  const Wide step = ranks - shared;
  const Wide places = (room - shared + step - 1) / step;
  const Wide number = numbering == Numbering::falling ? copy.copies - 1 - copy.number : copy.number;
  // Where there are too few places for the copies, neighbours take the same.
  return base + rank + step * (places >= copy.copies ? number : number * places / copy.copies);
}

}  // namespace refute::generators
