#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Lowers all occurrences of a value together, for faults that need them equal.
Moves lower_equal_values(const IndexedInput& indexed) {
  return each_group(indexed, [&indexed](const SharedCells& cells) {
    const auto value_of = [&indexed](Cell cell) { return indexed.value(cell); };
    auto sorted = std::make_shared<std::vector<Cell>>(*cells);
    std::ranges::stable_sort(*sorted, simpler, value_of);
    return each(sorted->size() - 1, [=, &indexed](std::size_t at) {
      const Cell first = (*sorted)[at];
      const Value value = value_of(first);
      if (value_of((*sorted)[at + 1]) != value ||
          (at > 0 && value_of((*sorted)[at - 1]) == value)) {
        return Moves{};
      }
      const auto lower = [=](Editor& editor, Value amount) {
        for (const Cell cell : *cells) {
          if (editor.get(cell) == value) editor.set(cell, toward(value, 0, amount));
        }
      };
      return by_amount(indexed.excess(first), FirstGuesses::value, lower,
                       amounts_to_round_numbers(value));
    });
  });
}

}  // namespace refute::shrinker
