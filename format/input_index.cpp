#include "format/input_index.h"

#include <algorithm>

namespace refute::format {

InputIndex::InputIndex(const Format& format, const Input& input)
    : format_(format), first_round_(format.blocks.size()), arrays_(format.fields.size()) {
  std::vector<Value> current(format.fields.size());
  for (BlockId id = 1; id < first_round_.size(); ++id) first_round_[id].push_back(0);
  for (FieldId id = 0; id < arrays_.size(); ++id) {
    if (!format.fields[id].dimensions.empty()) arrays_[id].emplace_back();
  }
  scan(0, 0, input, current);
}

// `walk` would visit every cell, where this needs only the single values.
void InputIndex::scan(BlockId block, std::size_t round, const Input& input,
                      std::vector<Value>& current) {
  const auto read = [&](FieldId id) {
    if (!arrays_[id].empty()) return add_array(id, current);
    current[id] = input.columns.at(id).at(round);
  };
  const auto descend = [&](BlockId inner, std::optional<FieldId> position, Positions rounds) {
    std::size_t next = first_round_[inner].back();
    for (Value i = 0; i < rounds.count; ++i) {
      if (position) current[*position] = rounds.first + i;
      scan(inner, next++, input, current);
    }
    first_round_[inner].push_back(next);
  };
  for (const Statement& statement : format_.blocks[block].statements) {
    if (const auto* line = std::get_if<Line>(&statement)) {
      for (const auto& item : line->items) {
        if (const FieldId* id = std::get_if<FieldId>(&item)) read(*id);
      }
    } else if (const auto* repeat = std::get_if<Repeat>(&statement)) {
      if (repeat->hidden_count) read(*repeat->hidden_count);
      descend(repeat->body, repeat->extent.position,
              positions_of(repeat->extent, current).value_or(Positions{}));
    } else if (const auto* step = std::get_if<BagStep>(&statement)) {
      if (step->size) read(*step->size);
    } else {
      const auto& choice = std::get<Choice>(statement);
      read(choice.selector);
      const BlockId taken = choice.kinds.at(static_cast<std::size_t>(current[choice.selector]));
      for (const BlockId kind : choice.kinds) descend(kind, {}, {.count = kind == taken ? 1 : 0});
    }
  }
}

void InputIndex::add_array(FieldId id, const std::vector<Value>& current) {
  const std::vector<Extent>& dimensions = format_.fields[id].dimensions;
  const auto length = [&](const Extent& extent) -> std::size_t {
    return std::max<Value>(0, evaluate(extent.length, current).value_or(0));
  };
  Array& array = arrays_[id].back();
  array.shape = {dimensions.size() == 2 ? length(dimensions[0]) : 1, length(dimensions.back())};
  arrays_[id].push_back({array.first + array.shape.cells()});
}

Span InputIndex::values(FieldId field, BlockId outer, std::size_t round) const {
  if (format_.fields[field].role == Role::position) return {};
  const Span within = rounds(format_.fields[field].block, outer, round);
  if (arrays_[field].empty()) return within;
  return {first_cell(field, within.begin), first_cell(field, within.end)};
}

std::size_t InputIndex::enclosing(BlockId block, std::size_t round, BlockId outer) const {
  if (block == outer || block == 0) return round;
  const std::vector<std::size_t>& firsts = first_round_[block];
  return enclosing(format_.blocks[block].parent.value_or(0),
                   std::ranges::upper_bound(firsts, round) - firsts.begin() - 1, outer);
}

std::size_t InputIndex::enclosing(Cell cell, BlockId outer) const {
  const std::vector<Array>& arrays = arrays_[cell.field];
  const auto after = std::ranges::upper_bound(arrays, cell.index, {}, &Array::first);
  const std::size_t round = arrays.empty() ? cell.index : after - arrays.begin() - 1;
  return enclosing(format_.fields[cell.field].block, round, outer);
}

}  // namespace refute::format
