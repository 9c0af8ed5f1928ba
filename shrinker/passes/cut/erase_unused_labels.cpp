#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

Positions unnamed_positions(const Editor& editor, const Track& track) {
  std::vector<std::size_t> named{track.size};
  for (const format::Reference& reference : track.axis->references) {
    for_each_named(editor, track, reference, [&](Cell, std::size_t at) { named.push_back(at); });
  }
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
Moves erase_unused_labels(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& listed) {
    if (listed.axis->references.empty()) return Moves{};
    const Track track = indexed.track(*listed.axis, listed.round);
    return by_amount(1, FirstGuesses::bold, [track](Editor& editor, Value) {
      erase(editor, track, unnamed_positions(editor, track));
    });
  });
}

}  // namespace refute::shrinker
