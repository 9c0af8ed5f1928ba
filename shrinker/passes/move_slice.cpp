#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {

// Moves one slice to the end of the same list in the next round. Early lists get shorter, and one
// that is nearly empty may then be erased.
Moves move_slice(const Scene& scene) {
  constexpr std::size_t kMostPositions = 8;
  return each_track(scene, [&scene](const Track& track) {
    const std::optional<Track> next = next_sibling(scene, track);
    if (!next || track.spare == 0) return Moves{};
    return some(track.size, kMostPositions, [track, to = *next](std::size_t position) {
      return once([=](Draft& draft) {
        const Span slice{position, position + 1};
        append_slices(draft, to, track, slice);
        erase(draft, track, Positions(slice));
      });
    });
  });
}

}  // namespace refute::shrinker
