#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Moves one slice to the end of the same list in the next round. Early lists get shorter, and one
// that is nearly empty may then be erased.
Moves move_slice(const IndexedInput& indexed) {
  constexpr std::size_t kMostPositions = 8;
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    const std::optional<Track> next = next_sibling(indexed, track);
    if (!next || track.spare == 0) return Moves{};
    return some(track.size, kMostPositions, [track, to = *next](std::size_t position) {
      return once([=](Editor& editor) {
        const Span slice{position, position + 1};
        append_slices(editor, to, track, slice);
        erase(editor, track, Positions(slice));
      });
    });
  });
}

}  // namespace refute::shrinker
