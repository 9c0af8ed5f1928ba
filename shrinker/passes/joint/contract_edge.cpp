#include "shrinker/edit/contraction.h"
#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

Moves merge_into(const IndexedInput& indexed, const Track& track, const format::Reference& end,
                 Cell lost, Cell kept) {
  const auto from = position_named(track, end, indexed.value(lost));
  const auto into = position_named(track, end, indexed.value(kept));
  if (!from || !into || *from == *into) return {};
  return once([track, from = *from, into = *into](Editor& editor) {
    redirect(editor, track, from, into);
    erase(editor, track, Positions(from));
  });
}

}  // namespace

// Merges the two ends of each edge, either way round. Plain erasure tries only some neighbours.
Moves contract_edge(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    if (track.spare == 0 || track.axis->graphs.empty()) return Moves{};
    const format::Graph& graph = track.axis->graphs.front();
    const format::Reference& end = reference_to(*track.axis, graph.fields[0]);
    const auto edges = edges_of(indexed, track, graph);
    return each(edges.size(), [&indexed, &end, track, edges](std::size_t edge) {
      const auto [from, to] = edges[edge];
      return in_turn(
          {merge_into(indexed, track, end, to, from), merge_into(indexed, track, end, from, to)});
    });
  });
}

}  // namespace refute::shrinker
