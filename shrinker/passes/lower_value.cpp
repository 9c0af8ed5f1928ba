#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Below this, bisection is hardly dearer than a guess.
constexpr Value kWorthAGuess = 64;

// Neighbours often share a threshold, which then need be found only once.
Moves copy_previous(const Scene& scene, Cell cell) {
  if (cell.index == 0 || scene.excess(cell) < kWorthAGuess) return {};
  return set_to(scene, cell, scene.value({cell.field, cell.index - 1}));
}

}  // namespace

// Bisects each value toward its simplest, and tries the next simplest one across zero.
Moves lower_value(const Scene& scene) {
  return each_cell(scene, [&scene](Cell cell) {
    if (scene.excess(cell) == 0) return Moves{};
    const Value value = scene.value(cell);
    const auto lower = [=](Draft& draft, Value amount) {
      draft.set(cell, toward(value, 0, amount));
    };
    return in_turn({copy_previous(scene, cell), by_amount(scene.excess(cell), Search::value, lower),
                    set_to(scene, cell, minus(value > 0 ? 1 : 0, value))});
  });
}

}  // namespace refute::shrinker
