#include <algorithm>

#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

Positions unnamed_positions(const Scene& scene, const Track& track) {
  std::vector<std::size_t> named;
  for (const format::Reference& reference : track.axis->references) {
    const Span span = values_on(scene, track, reference.field);
    for (Cell cell{reference.field, span.begin}; cell.index < span.end; ++cell.index) {
      if (const auto position = position_named(track, reference, scene.value(cell))) {
        named.push_back(*position);
      }
    }
  }
  named.push_back(track.size);
  std::ranges::sort(named);
  Positions unnamed;
  std::size_t begin = 0;
  for (const std::size_t position : named) {
    unnamed.add({begin, std::min(position, begin + track.spare - unnamed.size())});
    begin = position + 1;
  }
  return unnamed;
}

}  // namespace

// Erases at once every position that nothing points at: lone vertices, elements that no query asks
// about.
Moves erase_unused_labels(const Scene& scene) {
  return each_track(scene, [&scene](const Track& listed) {
    if (listed.axis->references.empty()) return Moves{};
    const Track track = scene.track(*listed.axis, listed.round);
    return by_amount(1, Search::bold, [track](Draft& draft, Value) {
      erase(draft, track, unnamed_positions(draft.scene(), track));
    });
  });
}

}  // namespace refute::shrinker
