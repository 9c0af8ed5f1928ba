#include <algorithm>

#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

// Beyond these the pass would cost more runs than the search that follows it.
constexpr std::size_t kMostErasedPositions = 12;
constexpr std::size_t kMostAdjustedCells = 12;

// A sum that passes a bound comes in at the other, as residues and machine integers do.
Value wrapped_sum(const Scene& scene, Cell cell, Value added) {
  const Value sum = plus(scene.value(cell), added);
  if (sum > scene.high(cell)) return plus(scene.low(cell), gap(sum, scene.high(cell)) - 1);
  if (sum < scene.low(cell)) return minus(scene.high(cell), gap(sum, scene.low(cell)) - 1);
  return sum;
}

// New values for `cell` that might make up for a lost value.
std::vector<Value> compensations(const Scene& scene, Cell cell, std::optional<Cell> lost) {
  const Value value = scene.value(cell);
  if (!scene.is_number(cell)) return {};
  std::vector<Value> values;
  if (lost && scene.plan().is_quantity[cell.field]) {
    values.push_back(wrapped_sum(scene, cell, scene.value(*lost)));
  }
  if (!lost || lost->field != cell.field) {
    values.push_back(toward(value, 0, 1));
    if (lost) values.push_back(minus(value, scene.value(*lost)));
  }
  std::erase(values, value);
  return values;
}

Moves adjust_one(const Scene& scene, const Track& track, std::size_t position) {
  const std::vector<Cell> slice = cells_of_slice(scene, track, position);
  const auto quantity =
      std::ranges::find_if(slice, [&](Cell cell) { return scene.plan().is_quantity[cell.field]; });
  const auto lost = quantity == slice.end() ? std::nullopt : std::optional(*quantity);
  return some(scene.payload().size(), kMostAdjustedCells, [=, &scene](std::size_t index) {
    const Cell cell = scene.payload()[index];
    const std::vector<Value> values = compensations(scene, cell, lost);
    return each(values.size(), [=](std::size_t choice) {
      return once([=](Draft& draft) {
        draft.set(cell, values[choice]);
        erase(draft, track, Positions(Span{position, position + 1}));
      });
    });
  });
}

// For values that name positions although the format does not say so.
Moves lower_those_beyond(const Scene& scene, const Track& track, std::size_t position) {
  return each(scene.plan().payload.size(), [=, &scene](std::size_t index) {
    const FieldId field = scene.plan().payload[index];
    if (!scene.plan().is_quantity[field]) return Moves{};
    return once([=](Draft& draft) {
      for (const Cell cell : draft.scene().cells({field})) {
        const Value value = draft.get(cell);
        if (value > static_cast<Value>(position) && value <= static_cast<Value>(track.size)) {
          draft.set(cell, value - 1);
        }
      }
      erase(draft, track, Positions(Span{position, position + 1}));
    });
  });
}

}  // namespace

// Erases a slice and changes something else to match: a target falls with the item that made it
// up, or another item takes over its weight.
Moves erase_and_adjust(const Scene& scene) {
  return each_track(scene, [&scene](const Track& track) {
    return some(track.worth_trying(), kMostErasedPositions, [&scene, track](std::size_t position) {
      return in_turn(
          {adjust_one(scene, track, position), lower_those_beyond(scene, track, position)});
    });
  });
}

}  // namespace refute::shrinker
