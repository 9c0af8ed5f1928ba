#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Erases the round that holds a track, unless the number of rounds is fixed.
void erase_round_of(Editor& editor, const Track& track) {
  const IndexedInput& indexed = editor.indexed();
  const ListId id = indexed.axes().list_of_block[indexed.block_of(track.axis->count)].value_or(0);
  const format::List& repeat = indexed.axes().lists[id];
  if (!repeat.axis) return;
  const Axis& outer = indexed.axes().axes[*repeat.axis];
  const BlockId home = indexed.block_of(outer.count);
  const std::size_t position =
      track.round - indexed.elements(id, indexed.enclosing(track.count(), repeat.owner)).begin;
  const Track rounds = indexed.track(outer, indexed.enclosing(track.count(), home));
  if (position < rounds.size) erase(editor, rounds, Positions(position));
}

}  // namespace

// Pours the next round's lists into this round's: two tests become one with both arrays.
Moves join_lists(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    const std::optional<Track> next = next_sibling(indexed, track);
    if (!next) return Moves{};
    return once([track, next = *next](Editor& editor) {
      append_slices(editor, track, next, {0, next.size});
      erase_round_of(editor, next);
    });
  });
}

}  // namespace refute::shrinker
