#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// On each of two tracks.
constexpr std::size_t kMostPairedPositions = 6;

Moves on_one_track(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    if (track.spare < 2) return Moves{};
    const EraseStyle style = styles_of(indexed, *track.axis).front();
    return near_pairs(track.worth_trying(), [=](std::size_t first, std::size_t second) {
      return once([=](Editor& editor) {
        erase(editor, track, Positions(std::vector{first, second}), style);
      });
    });
  });
}

Moves on_two_tracks(const IndexedInput& indexed) {
  return near_pairs(indexed.tracks().size(), [&indexed](std::size_t left, std::size_t right) {
    const Track outer = indexed.tracks()[left];
    const Track inner = indexed.tracks()[right];
    // One of them may be held up only by the other, as m is by n - 1.
    if (outer.spare == 0 && inner.spare == 0) return Moves{};
    return some(outer.size, kMostPairedPositions, [=](std::size_t first) {
      return some(inner.size, kMostPairedPositions, [=](std::size_t second) {
        return once([=](Editor& editor) {
          erase(editor, inner, Positions(second));
          erase(editor, outer, Positions(first));
        });
      });
    });
  });
}

}  // namespace

// Erases two slices that only go together: a pair of brackets, a row and a move, a letter of each
// string.
Moves erase_two(const IndexedInput& indexed) {
  return in_turn({on_one_track(indexed), on_two_tracks(indexed)});
}

}  // namespace refute::shrinker
