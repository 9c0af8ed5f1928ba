#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

Moves on_tracks(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [](const Track& track) {
    return near_pairs(track.worth_trying(), [track](std::size_t left, std::size_t right) {
      return once([=](Editor& editor) { swap_positions(editor, track, left, right); });
    });
  });
}

// Those of a fixed length have no axis. The edges of a tree are not what its axis orders.
Moves in_lists(const IndexedInput& indexed) {
  return each(indexed.axes().lists.size(), [&indexed](ListId id) {
    const format::List& list = indexed.axes().lists[id];
    if (list.axis && indexed.axes().axes[*list.axis].graphs.empty()) return Moves{};
    return each(indexed.rounds(list.owner).end, [&indexed, id](std::size_t round) {
      const std::size_t length = indexed.elements(id, round).size();
      return near_pairs(length, [=](std::size_t left, std::size_t right) {
        return once([=](Editor& editor) {
          std::swap(editor.picks(id, round)[left], editor.picks(id, round)[right]);
        });
      });
    });
  });
}

}  // namespace

// Exchanges two slices and the references to them. In a tree or graph, this renames two vertices.
Moves swap_slices(const IndexedInput& indexed) {
  return in_turn({on_tracks(indexed), in_lists(indexed)});
}

}  // namespace refute::shrinker
