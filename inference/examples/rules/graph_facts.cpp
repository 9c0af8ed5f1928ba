#include "inference/examples/rules/graph_facts.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "support/disjoint_sets.h"

namespace refute::inference {
namespace {

using Arc = std::pair<std::size_t, std::size_t>;

// On vertices 0 to `touched` - 1, so that a huge count with few edges costs nothing.
struct ObservedGraph {
  std::vector<Arc> arcs;  // sorted
  std::size_t touched = 0;
};

ObservedGraph compact(std::span<const Value> tails, std::span<const Value> heads) {
  std::vector<Value> labels(tails.begin(), tails.end());
  labels.insert(labels.end(), heads.begin(), heads.end());
  std::ranges::sort(labels);
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  const auto rank = [&](Value label) {
    return std::ranges::lower_bound(labels, label) - labels.begin();
  };
  ObservedGraph graph{{}, labels.size()};
  for (std::size_t i = 0; i < tails.size(); ++i)
    graph.arcs.emplace_back(rank(tails[i]), rank(heads[i]));
  std::ranges::sort(graph.arcs);
  return graph;
}

// The edges of a spanning forest.
std::size_t count_joins(const ObservedGraph& graph) {
  DisjointSets components(graph.touched);
  for (const Arc& arc : graph.arcs) components.join(arc.first, arc.second);
  return graph.touched - components.count();
}

bool has_topological_order(const ObservedGraph& graph) {
  std::vector<std::size_t> incoming(graph.touched);
  for (const Arc& arc : graph.arcs) ++incoming[arc.second];
  std::vector<std::size_t> order;
  for (std::size_t vertex = 0; vertex < graph.touched; ++vertex) {
    if (incoming[vertex] == 0) order.push_back(vertex);
  }
  for (std::size_t next = 0; next < order.size(); ++next) {
    auto arc = std::ranges::lower_bound(graph.arcs, Arc{order[next], 0});
    for (; arc != graph.arcs.end() && arc->first == order[next]; ++arc) {
      if (--incoming[arc->second] == 0) order.push_back(arc->second);
    }
  }
  return order.size() == graph.touched;
}

bool repeats_an_edge(std::vector<Arc> arcs) {
  for (Arc& arc : arcs) {
    if (arc.first > arc.second) std::swap(arc.first, arc.second);
  }
  std::ranges::sort(arcs);
  return std::ranges::adjacent_find(arcs) != arcs.end();
}

}  // namespace

void GraphFacts::observe(std::span<const Value> tails, std::span<const Value> heads,
                         Value vertices) {
  const ObservedGraph graph = compact(tails, heads);
  const auto every_arc = [&](auto holds) {
    return std::ranges::all_of(graph.arcs,
                               [&](const Arc& arc) { return holds(arc.first, arc.second); });
  };
  const std::size_t joins = count_joins(graph);
  has_tree_size = has_tree_size && std::ssize(tails) + 1 == vertices;
  connected = connected && static_cast<Value>(joins) + 1 == vertices;
  forest = forest && joins == tails.size();
  loopless = loopless && every_arc(std::not_equal_to{});
  ascending = ascending && every_arc(std::less{});
  descending = descending && every_arc(std::greater{});
  no_repeated_arc = no_repeated_arc && std::ranges::adjacent_find(graph.arcs) == graph.arcs.end();
  no_repeated_edge = no_repeated_edge && !repeats_an_edge(graph.arcs);
  no_directed_cycle = no_directed_cycle && has_topological_order(graph);

  const double density =
      static_cast<double>(tails.size()) / static_cast<double>(std::max<Value>(vertices, 1));
  expected_repeats += density * density;
}

}  // namespace refute::inference
