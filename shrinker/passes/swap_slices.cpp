#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {

// Exchanges two slices and the references to them. In a tree or graph, this renames two vertices.
Moves swap_slices(const Scene& scene) {
  return each_track(scene, [](const Track& track) {
    return near_pairs(track.size, [track](std::size_t left, std::size_t right) {
      return once([=](Draft& draft) { swap_positions(draft, track, left, right); });
    });
  });
}

}  // namespace refute::shrinker
