#include "shrinker/erase.h"
#include "shrinker/heirs.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

Moves merge_into(const Scene& scene, const Track& track, const format::Reference& end, Cell lost,
                 Cell kept) {
  const auto from = position_named(track, end, scene.value(lost));
  const auto into = position_named(track, end, scene.value(kept));
  if (!from || !into || *from == *into) return {};
  return once([track, from = *from, into = *into](Draft& draft) {
    redirect(draft, track, from, into);
    erase(draft, track, Positions(Span{from, from + 1}));
  });
}

}  // namespace

// Merges the two ends of each edge, either way round. Plain erasure tries only some neighbours.
Moves contract_edge(const Scene& scene) {
  return each_track(scene, [&scene](const Track& track) {
    if (track.spare == 0 || track.axis->graphs.empty()) return Moves{};
    const format::Constraint& graph = track.axis->graphs.front();
    const format::Reference& end = reference_to(*track.axis, graph.fields[0]);
    auto edges = edges_of(scene, track, graph);
    const std::size_t count = edges.size();
    return each(count, [&scene, &end, track, edges = std::move(edges)](std::size_t edge) {
      const auto [from, to] = edges[edge];
      return in_turn(
          {merge_into(scene, track, end, to, from), merge_into(scene, track, end, from, to)});
    });
  });
}

}  // namespace refute::shrinker
