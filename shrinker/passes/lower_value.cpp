#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// How many cells to each side may be what holds a value up.
constexpr std::size_t kNeighbours = 4;

// The amounts that bring a value to a round number or a neighbour, or beside one.
std::vector<Value> likely_amounts(const Scene& scene, std::size_t index) {
  const std::vector<Cell>& cells = scene.payload();
  const Value magnitude = gap(scene.value(cells[index]), 0);
  std::vector<Value> amounts = amounts_to_round_numbers(magnitude);
  const std::size_t end = std::min(cells.size(), index + kNeighbours + 1);
  for (std::size_t other = index - std::min(index, kNeighbours); other < end; ++other) {
    const Value amount = magnitude - gap(scene.value(cells[other]), 0);
    if (amount > 0) amounts.insert(amounts.end(), {amount - 1, amount, plus(amount, 1)});
  }
  return amounts;
}

}  // namespace

// Bisects each value toward its simplest, and tries the next simplest one across zero.
Moves lower_value(const Scene& scene) {
  return each(scene.payload().size(), [&scene](std::size_t index) {
    const Cell cell = scene.payload()[index];
    if (scene.excess(cell) == 0) return Moves{};
    const Value value = scene.value(cell);
    const auto lower = [=](Draft& draft, Value amount) {
      draft.set(cell, toward(value, 0, amount));
    };
    return in_turn(
        {by_amount(scene.excess(cell), Search::value, lower, likely_amounts(scene, index)),
         set_to(scene, cell, minus(value > 0 ? 1 : 0, value))});
  });
}

}  // namespace refute::shrinker
