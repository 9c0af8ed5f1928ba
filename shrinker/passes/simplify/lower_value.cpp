#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// How many cells to each side may be what holds a value up.
constexpr std::size_t kNeighbours = 4;

// The amounts that bring a value to a round number or a neighbour, or beside one.
std::vector<Value> likely_amounts(const IndexedInput& indexed, std::size_t index) {
  const std::vector<Cell>& cells = indexed.payload();
  const Value magnitude = gap(indexed.value(cells[index]), 0);
  std::vector<Value> amounts = amounts_to_round_numbers(magnitude);
  const std::size_t end = std::min(cells.size(), index + kNeighbours + 1);
  for (std::size_t other = index - std::min(index, kNeighbours); other < end; ++other) {
    const Value amount = magnitude - gap(indexed.value(cells[other]), 0);
    if (amount > 0) amounts.insert(amounts.end(), {amount - 1, amount, plus(amount, 1)});
  }
  return amounts;
}

}  // namespace

// Bisects each value toward its simplest, and tries the next simplest one across zero.
Moves lower_value(const IndexedInput& indexed) {
  return each(indexed.payload().size(), [&indexed](std::size_t index) {
    const Cell cell = indexed.payload()[index];
    if (indexed.excess(cell) == 0) return Moves{};
    const Value value = indexed.value(cell);
    const auto lower = [=](Editor& editor, Value amount) {
      editor.set(cell, toward(value, 0, amount));
    };
    return in_turn({by_amount(indexed.excess(cell), FirstGuesses::value, lower,
                              likely_amounts(indexed, index)),
                    set_to(indexed, cell, minus(value > 0 ? 1 : 0, value))});
  });
}

}  // namespace refute::shrinker
