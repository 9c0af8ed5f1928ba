#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Lowers `first`, while `second` moves as far in `direction`.
Moves move_both(const IndexedInput& indexed, Cell first, Cell second, Value direction) {
  const Value room =
      gap(indexed.value(second), direction < 0 ? indexed.low(second) : indexed.high(second));
  const Value reach = std::min(indexed.excess(first), room);
  return by_amount(reach, FirstGuesses::cautious, [=](Editor& editor, Value amount) {
    editor.set(first, toward(editor.get(first), 0, amount));
    editor.set(second, editor.get(second) + direction * amount);
  });
}

}  // namespace

// Lowers one number while a later one keeps their sum, or their difference.
Moves move_weight(const IndexedInput& indexed) {
  return near_pairs(indexed.payload().size(), [&indexed](std::size_t left, std::size_t right) {
    const Cell first = indexed.payload()[left];
    const Cell second = indexed.payload()[right];
    if (!indexed.is_number(first) || !indexed.is_number(second)) return Moves{};
    const Value sign = indexed.value(first) > 0 ? 1 : -1;
    return in_turn(
        {move_both(indexed, first, second, sign), move_both(indexed, first, second, -sign)});
  });
}

}  // namespace refute::shrinker
