#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Lowers `first`, while `second` moves as far in `direction`.
Moves move_both(const Scene& scene, Cell first, Cell second, Value direction) {
  const Value room =
      gap(scene.value(second), direction < 0 ? scene.low(second) : scene.high(second));
  const Value reach = std::min(scene.excess(first), room);
  return by_amount(reach, Search::cautious, [=](Draft& draft, Value amount) {
    draft.set(first, toward(draft.get(first), 0, amount));
    draft.set(second, draft.get(second) + direction * amount);
  });
}

}  // namespace

// Lowers one number while a later one keeps their sum, or their difference.
Moves move_weight(const Scene& scene) {
  return near_pairs(scene.payload().size(), [&scene](std::size_t left, std::size_t right) {
    const Cell first = scene.payload()[left];
    const Cell second = scene.payload()[right];
    if (!scene.is_number(first) || !scene.is_number(second)) return Moves{};
    const Value sign = scene.value(first) > 0 ? 1 : -1;
    return in_turn({move_both(scene, first, second, sign), move_both(scene, first, second, -sign)});
  });
}

}  // namespace refute::shrinker
