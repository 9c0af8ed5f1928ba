#include "shrinker/edit/contraction.h"

#include <algorithm>

#include "shrinker/edit/slices.h"

namespace refute::shrinker {
namespace {

// `first`, if erased, may be contracted into `second`.
using Link = std::pair<std::size_t, std::size_t>;

void add_edge_links(const Editor& editor, const Track& track, const format::Graph& graph,
                    std::vector<Link>& links) {
  const format::Reference& end = reference_to(*track.axis, graph.fields[0]);
  for (const auto& [from, to] : edges_of(editor.indexed(), track, graph)) {
    const auto first = position_named(track, end, editor.get(from));
    const auto second = position_named(track, end, editor.get(to));
    if (!first || !second) continue;
    links.emplace_back(*first, *second);
    links.emplace_back(*second, *first);
  }
}

void add_pointer_links(const Editor& editor, const Track& track, const format::Reference& pointer,
                       std::vector<Link>& links) {
  const Span span = values_on(editor.indexed(), track, pointer.field);
  if (span.size() > track.size) return;
  // A shorter array leaves out the first positions, as a parent array does the root.
  for_each_named(editor, track, pointer, [&](Cell cell, std::size_t target) {
    links.emplace_back(track.size - (span.end - cell.index), target);
  });
}

std::vector<Link> links_of(const Editor& editor, const Track& track) {
  std::vector<Link> links;
  for (const format::Graph& graph : track.axis->graphs) {
    add_edge_links(editor, track, graph, links);
  }
  for (const bool parents_only : {true, false}) {
    for (const format::Reference& reference : track.axis->references) {
      if (links.empty() && reference.own && (reference.parent || !parents_only)) {
        add_pointer_links(editor, track, reference, links);
      }
    }
  }
  return links;
}

}  // namespace

Contraction find_contraction(const Editor& editor, const Track& track, const Positions& erased,
                             bool from_last) {
  std::vector<Link> links = links_of(editor, track);
  if (from_last) std::ranges::reverse(links);

  Contraction contraction;
  std::vector<std::size_t> reached;
  std::unordered_map<std::size_t, std::vector<std::size_t>> followers;
  for (const auto& [position, neighbour] : links) {
    if (!erased.contains(position)) continue;
    if (erased.contains(neighbour)) {
      followers[neighbour].push_back(position);
    } else if (contraction.emplace(position, neighbour).second) {
      reached.push_back(position);
    }
  }
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const std::size_t survivor = contraction[reached[next]];
    for (std::size_t follower : followers[reached[next]]) {
      if (contraction.emplace(follower, survivor).second) reached.push_back(follower);
    }
  }
  return contraction;
}

std::vector<std::pair<Cell, Cell>> edges_of(const IndexedInput& indexed, const Track& track,
                                            const format::Graph& graph) {
  const Span from = values_on(indexed, track, graph.fields[0]);
  const Span to = values_on(indexed, track, graph.fields[1]);
  std::vector<std::pair<Cell, Cell>> edges;
  for (std::size_t edge = 0; edge < std::min(from.size(), to.size()); ++edge) {
    edges.emplace_back(Cell{graph.fields[0], from.begin + edge},
                       Cell{graph.fields[1], to.begin + edge});
  }
  return edges;
}

const format::Reference& reference_to(const Axis& axis, FieldId field) {
  return *std::ranges::find(axis.references, field, &format::Reference::field);
}

}  // namespace refute::shrinker
