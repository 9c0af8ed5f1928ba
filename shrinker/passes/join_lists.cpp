#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {

// Pours the next round's lists into this round's and erases that round: two tests become one with
// both arrays.
Moves join_lists(const Scene& scene) {
  return each_track(scene, [&scene](const Track& track) {
    const std::optional<Sibling> next = next_sibling(scene, track);
    if (!next || next->outer.spare == 0 || next->track.size == 0) return Moves{};
    return once([track, next = *next](Draft& draft) {
      append_slices(draft, track, next.track, {0, next.track.size});
      erase(draft, next.outer, Positions(Span{next.position, next.position + 1}));
    });
  });
}

}  // namespace refute::shrinker
