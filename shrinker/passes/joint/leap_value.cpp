#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Bisection stops at a value whose neighbour passes: an odd one, a prime, a multiple. This tries
// small values, fewer digits and longer strides.
Moves leap_value(const IndexedInput& indexed) {
  return each_of(indexed.payload(), [&indexed](Cell cell) {
    if (indexed.excess(cell) < 2) return Moves{};
    const Value value = indexed.value(cell);
    const Value simplest = indexed.simplest(cell);
    const auto in_twos = [=](Editor& editor, Value amount) {
      editor.set(cell, toward(value, 0, 2 * amount));
    };
    return in_turn({set_to(indexed, cell, toward(simplest, value, 1)),
                    set_to(indexed, cell, toward(simplest, value, 2)),
                    set_to(indexed, cell, value % 10), set_to(indexed, cell, value / 2),
                    by_amount(indexed.excess(cell) / 2, FirstGuesses::cautious, in_twos)});
  });
}

}  // namespace refute::shrinker
