#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Bisection stops at a value whose neighbour passes: an odd one, a prime, a multiple. This tries
// small values, fewer digits and longer strides.
Moves leap_value(const Scene& scene) {
  return each_cell(scene, [&scene](Cell cell) {
    if (scene.excess(cell) < 2) return Moves{};
    const Value value = scene.value(cell);
    const Value simplest = scene.simplest(cell);
    const auto in_twos = [=](Draft& draft, Value amount) {
      draft.set(cell, toward(value, 0, 2 * amount));
    };
    return in_turn({set_to(scene, cell, toward(simplest, value, 1)),
                    set_to(scene, cell, toward(simplest, value, 2)),
                    set_to(scene, cell, value % 10), set_to(scene, cell, value / 2),
                    by_amount(scene.excess(cell) / 2, Search::cautious, in_twos)});
  });
}

}  // namespace refute::shrinker
