#include <algorithm>

#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

// Adds the numbers of one slice to those of another. References are left as they are.
void add_slice(Draft& draft, const Track& track, std::size_t from, std::size_t into) {
  const Scene& scene = draft.scene();
  const std::vector<Cell> sources = cells_of_slice(scene, track, from);
  const std::vector<Cell> targets = cells_of_slice(scene, track, into);
  for (std::size_t index = 0; index < std::min(sources.size(), targets.size()); ++index) {
    const Cell target = targets[index];
    if (target.field == sources[index].field && scene.plan().is_quantity[target.field]) {
      draft.set(target, plus(draft.get(target), draft.get(sources[index])));
    }
  }
}

}  // namespace

// Replaces two neighbouring slices by their sum, for faults that depend on a total.
Moves merge_slices(const Scene& scene) {
  return each_track(scene, [](const Track& track) {
    if (track.spare == 0 || track.axis->lists.empty()) return Moves{};
    return each(track.worth_trying() - 1, [track](std::size_t position) {
      return once([=](Draft& draft) {
        add_slice(draft, track, position + 1, position);
        erase(draft, track, Positions(Span{position + 1, position + 2}));
      });
    });
  });
}

}  // namespace refute::shrinker
