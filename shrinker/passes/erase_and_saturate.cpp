#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Each number goes to the bound on its own side of zero.
void saturate(Draft& draft, const Group& fields) {
  const Scene& scene = draft.scene();
  for (const Cell cell : scene.cells(fields)) {
    const bool down = scene.value(cell) < 0 || scene.high(cell) <= 0;
    draft.set(cell, down ? scene.low(cell) : scene.high(cell));
  }
}

}  // namespace

// Makes the numbers as large as they may be and erases slices: an overflow needs the fewest then.
Moves erase_and_saturate(const Scene& scene) {
  return each(scene.plan().groups.size(), [&scene](std::size_t index) {
    const Group& fields = scene.plan().groups[index];
    if (!scene.plan().is_quantity[fields.front()] || scene.holds_only_ranks(fields)) return Moves{};
    return each_track(scene, [&fields](const Track& track) {
      const auto edit = [&fields, track](Draft& draft, Value amount) {
        saturate(draft, fields);
        erase(draft, track,
              Positions(Span{track.size - static_cast<std::size_t>(amount), track.size}));
      };
      return by_amount(static_cast<Value>(track.spare), Search::cautious, edit);
    });
  });
}

}  // namespace refute::shrinker
