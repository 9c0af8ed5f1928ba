#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Lowers all occurrences of a value together, for faults that need them equal.
Moves lower_equal_values(const Scene& scene) {
  return each_group(scene, [&scene](const SharedCells& cells) {
    const auto value_of = [&scene](Cell cell) { return scene.value(cell); };
    auto sorted = std::make_shared<std::vector<Cell>>(*cells);
    std::ranges::stable_sort(*sorted, simpler, value_of);
    return each(sorted->size() - 1, [=, &scene](std::size_t at) {
      const Cell first = (*sorted)[at];
      const Value value = value_of(first);
      if (value_of((*sorted)[at + 1]) != value ||
          (at > 0 && value_of((*sorted)[at - 1]) == value)) {
        return Moves{};
      }
      const auto lower = [=](Draft& draft, Value amount) {
        for (const Cell cell : *cells) {
          if (draft.get(cell) == value) draft.set(cell, toward(value, 0, amount));
        }
      };
      return by_amount(scene.excess(first), Search::value, lower, amounts_to_round_numbers(value));
    });
  });
}

}  // namespace refute::shrinker
