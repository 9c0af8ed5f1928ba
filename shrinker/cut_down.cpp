#include "shrinker/cut_down.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "shrinker/edit/contraction.h"
#include "shrinker/edit/erase.h"
#include "shrinker/edit/slices.h"
#include "support/disjoint_sets.h"

namespace refute::shrinker {
namespace {

// Queries and edges that name an erased position stay if they can, as their own lists are cut too.
EraseStyle gentlest_style(const IndexedInput& indexed, const Axis& axis) {
  const std::vector<EraseStyle> styles = styles_of(indexed, axis);
  return *std::ranges::find_if(
      styles, [](EraseStyle style) { return style.policy != ReferencePolicy::drop; });
}

std::size_t length_of(const IndexedInput& indexed, const Axis& axis) {
  std::size_t length = 0;
  for (const Track& track : indexed.tracks()) length += track.axis == &axis ? track.size : 0;
  return length;
}

// The graph that must stay connected, if the axis counts its edges.
const format::Graph* connected_graph_on(const format::Axes& axes, const Axis& edges) {
  for (const Axis& vertices : axes.axes) {
    for (const format::Graph& graph : vertices.graphs) {
      const auto holder = reference_to(vertices, graph.fields[0]).holder;
      if (graph.connected && &vertices != &edges && holder &&
          std::ranges::count(edges.lists, *holder) > 0)
        return &graph;
    }
  }
  return nullptr;
}

// All positions, but for the edges of a spanning tree.
std::vector<std::size_t> erasable_on(const IndexedInput& indexed, const Track& track) {
  std::vector<std::size_t> positions(track.size);
  std::iota(positions.begin(), positions.end(), 0);
  const format::Graph* graph = connected_graph_on(indexed.axes(), *track.axis);
  const Span edges = graph ? values_on(indexed, track, graph->fields[0]) : Span{};
  if (!graph || edges.size() != track.size) return positions;
  // A connected graph has at most one vertex more than edges, so these are distinct.
  const auto vertices = static_cast<Value>(track.size) + 1;
  DisjointSets components(track.size + 1);
  std::erase_if(positions, [&](std::size_t at) {
    const auto end = [&](std::size_t side) {
      const Value vertex = indexed.value({graph->fields[side], edges.begin + at});
      return static_cast<std::size_t>((vertex % vertices + vertices) % vertices);
    };
    return components.join(end(0), end(1));
  });
  return positions;
}

std::optional<format::Input> without_middles(const IndexedInput& indexed, const Axis& axis,
                                             double share) {
  Editor editor(indexed);
  for (const Track& track : indexed.tracks()) {
    if (track.axis != &axis) continue;
    const std::vector<std::size_t> erasable = erasable_on(indexed, track);
    const auto wanted =
        static_cast<std::size_t>(std::lround(share * static_cast<double>(track.size)));
    const std::size_t count = std::min({wanted, track.spare, erasable.size()});
    if (count == 0) continue;
    const auto middle = std::span(erasable).subspan((erasable.size() - count) / 2, count);
    erase(editor, track, Positions(std::vector(middle.begin(), middle.end())),
          gentlest_style(indexed, axis));
  }
  return editor.settle();
}

}  // namespace

std::optional<format::Input> cut_down(const format::Format& format, format::Input input,
                                      double share) {
  const FormatFacts facts(format);
  const IndexedInput original(facts, input);
  // Vertices go first, as they take edges with them and set the least number of those.
  for (auto id = facts.axis_order.rbegin(); id != facts.axis_order.rend(); ++id) {
    const Axis& axis = facts.axes.axes[*id];
    const IndexedInput indexed(facts, input);
    const auto length = static_cast<double>(length_of(indexed, axis));
    const double wanted = (1 - share) * static_cast<double>(length_of(original, axis));
    if (length <= wanted) continue;
    if (auto smaller = without_middles(indexed, axis, 1 - wanted / length))
      input = std::move(*smaller);
  }
  if (format::count_values(format, input) >= format::count_values(format, original.input()))
    return std::nullopt;
  return input;
}

}  // namespace refute::shrinker
