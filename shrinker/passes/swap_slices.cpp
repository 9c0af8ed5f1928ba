#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

Moves on_tracks(const Scene& scene) {
  return each_track(scene, [](const Track& track) {
    return near_pairs(track.worth_trying(), [track](std::size_t left, std::size_t right) {
      return once([=](Draft& draft) { swap_positions(draft, track, left, right); });
    });
  });
}

// Those of a fixed length have no axis. The edges of a tree are not what its axis orders.
Moves in_lists(const Scene& scene) {
  return each(scene.axes().lists.size(), [&scene](ListId id) {
    const format::List& list = scene.axes().lists[id];
    if (list.axis && scene.axes().axes[*list.axis].graphs.empty()) return Moves{};
    return each(scene.rounds(list.owner).end, [&scene, id](std::size_t round) {
      return near_pairs(scene.elements(id, round).size(), [=](std::size_t left, std::size_t right) {
        return once([=](Draft& draft) {
          std::vector<std::size_t>& picks = draft.picks(id, round);
          std::swap(picks[left], picks[right]);
        });
      });
    });
  });
}

}  // namespace

// Exchanges two slices and the references to them. In a tree or graph, this renames two vertices.
Moves swap_slices(const Scene& scene) { return in_turn({on_tracks(scene), in_lists(scene)}); }

}  // namespace refute::shrinker
