#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Beyond these the pass would cost more runs than the search that follows it.
constexpr std::size_t kMostErasedPositions = 12;
constexpr std::size_t kMostAdjustedCells = 12;

// A sum that passes a bound comes in at the other, as residues and machine integers do.
Value wrapped_sum(const IndexedInput& indexed, Cell cell, Value added) {
  const Value sum = plus(indexed.value(cell), added);
  if (sum > indexed.high(cell)) return plus(indexed.low(cell), gap(sum, indexed.high(cell)) - 1);
  if (sum < indexed.low(cell)) return minus(indexed.high(cell), gap(sum, indexed.low(cell)) - 1);
  return sum;
}

// New values for `cell` that might make up for a lost value.
std::vector<Value> compensations(const IndexedInput& indexed, Cell cell, std::optional<Cell> lost) {
  const Value value = indexed.value(cell);
  if (!indexed.is_number(cell)) return {};
  std::vector<Value> values;
  if (lost && indexed.facts().is_quantity[cell.field]) {
    values.push_back(wrapped_sum(indexed, cell, indexed.value(*lost)));
  }
  if (!lost || lost->field != cell.field) {
    values.push_back(toward(value, 0, 1));
    if (lost) values.push_back(minus(value, indexed.value(*lost)));
  }
  std::erase(values, value);
  return values;
}

Moves adjust_one(const IndexedInput& indexed, const Track& track, std::size_t position) {
  const std::vector<Cell> slice = cells_of_slice(indexed, track, position);
  const auto quantity = std::ranges::find_if(
      slice, [&](Cell cell) { return indexed.facts().is_quantity[cell.field]; });
  const auto lost = quantity == slice.end() ? std::nullopt : std::optional(*quantity);
  return some(indexed.payload().size(), kMostAdjustedCells, [=, &indexed](std::size_t index) {
    const Cell cell = indexed.payload()[index];
    const std::vector<Value> values = compensations(indexed, cell, lost);
    return each(values.size(), [=](std::size_t choice) {
      return once([=](Editor& editor) {
        editor.set(cell, values[choice]);
        erase(editor, track, Positions(position));
      });
    });
  });
}

// For values that name positions although the format does not say so.
Moves lower_those_beyond(const IndexedInput& indexed, const Track& track, std::size_t position) {
  return each_of(indexed.facts().payload, [=, &indexed](FieldId field) {
    if (!indexed.facts().is_quantity[field]) return Moves{};
    return once([=](Editor& editor) {
      for (const Cell cell : editor.indexed().cells({field})) {
        const Value value = editor.get(cell);
        if (value > static_cast<Value>(position) && value <= static_cast<Value>(track.size)) {
          editor.set(cell, value - 1);
        }
      }
      erase(editor, track, Positions(position));
    });
  });
}

}  // namespace

// Erases a slice and changes something else to match: a target falls with the item that made it
// up, or another item takes over its weight.
Moves erase_and_adjust(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    return some(
        track.worth_trying(), kMostErasedPositions, [&indexed, track](std::size_t position) {
          return in_turn(
              {adjust_one(indexed, track, position), lower_those_beyond(indexed, track, position)});
        });
  });
}

}  // namespace refute::shrinker
