#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Adds the numbers of one slice to those of another. References are left as they are.
void add_slice(Editor& editor, const Track& track, std::size_t from, std::size_t into) {
  const IndexedInput& indexed = editor.indexed();
  const std::vector<Cell> sources = cells_of_slice(indexed, track, from);
  const std::vector<Cell> targets = cells_of_slice(indexed, track, into);
  for (std::size_t index = 0; index < std::min(sources.size(), targets.size()); ++index) {
    const Cell target = targets[index];
    if (target.field == sources[index].field && indexed.facts().is_quantity[target.field]) {
      editor.set(target, plus(editor.get(target), editor.get(sources[index])));
    }
  }
}

}  // namespace

// Replaces two neighbouring slices by their sum, for faults that depend on a total.
Moves merge_slices(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [](const Track& track) {
    if (track.spare == 0 || track.axis->lists.empty()) return Moves{};
    return each(track.worth_trying() - 1, [track](std::size_t position) {
      return once([=](Editor& editor) {
        add_slice(editor, track, position + 1, position);
        erase(editor, track, Positions(position + 1));
      });
    });
  });
}

}  // namespace refute::shrinker
