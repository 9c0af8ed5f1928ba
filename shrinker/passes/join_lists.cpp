#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

// Erases the round that holds a track, unless the number of rounds is fixed.
void erase_round_of(Draft& draft, const Track& track) {
  const Scene& scene = draft.scene();
  const ListId id =
      scene.axes().list_of_block[scene.format().fields[track.axis->count].block].value_or(0);
  const format::List& repeat = scene.axes().lists[id];
  if (!repeat.axis) return;
  const Axis& outer = scene.axes().axes[*repeat.axis];
  const BlockId home = scene.format().fields[outer.count].block;
  const std::size_t position =
      track.round - scene.elements(id, scene.enclosing(track.count(), repeat.owner)).begin;
  const Track rounds = scene.track(outer, scene.enclosing(track.count(), home));
  if (position < rounds.size) erase(draft, rounds, Positions(Span{position, position + 1}));
}

}  // namespace

// Pours the next round's lists into this round's: two tests become one with both arrays.
Moves join_lists(const Scene& scene) {
  return each_track(scene, [&scene](const Track& track) {
    const std::optional<Track> next = next_sibling(scene, track);
    if (!next) return Moves{};
    return once([track, next = *next](Draft& draft) {
      append_slices(draft, track, next, {0, next.size});
      erase_round_of(draft, next);
    });
  });
}

}  // namespace refute::shrinker
