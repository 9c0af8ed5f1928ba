#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// On each of two tracks.
constexpr std::size_t kMostPairedPositions = 6;

Moves on_one_track(const Scene& scene) {
  return each_track(scene, [&scene](const Track& track) {
    if (track.spare < 2) return Moves{};
    const Style style = styles_of(scene, *track.axis).front();
    return near_pairs(track.worth_trying(), [=](std::size_t first, std::size_t second) {
      return once([=](Draft& draft) {
        erase(draft, track, Positions(std::vector{first, second}), style);
      });
    });
  });
}

Moves on_two_tracks(const Scene& scene) {
  return near_pairs(scene.tracks().size(), [&scene](std::size_t left, std::size_t right) {
    const Track outer = scene.tracks()[left];
    const Track inner = scene.tracks()[right];
    // One of them may be held up only by the other, as m is by n - 1.
    if (outer.spare == 0 && inner.spare == 0) return Moves{};
    return some(outer.size, kMostPairedPositions, [=](std::size_t first) {
      return some(inner.size, kMostPairedPositions, [=](std::size_t second) {
        return once([=](Draft& draft) {
          erase(draft, inner, Positions(Span{second, second + 1}));
          erase(draft, outer, Positions(Span{first, first + 1}));
        });
      });
    });
  });
}

}  // namespace

// Erases two slices that only go together: a pair of brackets, a row and a move, a letter of each
// string.
Moves erase_two(const Scene& scene) { return in_turn({on_one_track(scene), on_two_tracks(scene)}); }

}  // namespace refute::shrinker
