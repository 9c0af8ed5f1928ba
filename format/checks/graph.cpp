#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "format/arithmetic.h"
#include "format/checks/first_repeat.h"
#include "format/checks/rows.h"

namespace refute::format {
namespace {

using Vertex = std::uint32_t;

// The edges, with vertices numbered from 0. Where there are far more vertices than edges, those
// that no edge touches are left out, so that memory follows the size of the input.
struct Graph {
  std::size_t vertices = 0;
  std::vector<std::pair<Vertex, Vertex>> edges;
};

Graph number_vertices(const Rows& rows, Value first, Wide vertices) {
  const std::span<const Value> from = rows.column(0);
  const std::span<const Value> to = rows.column(1);
  const bool sparse = vertices > Wide{4} * (rows.size + 1);
  std::vector<Value> touched;
  if (sparse) {
    touched.assign(from.begin(), from.end());
    touched.insert(touched.end(), to.begin(), to.end());
    std::ranges::sort(touched);
  }
  const auto number = [&](Value vertex) {
    return static_cast<Vertex>(sparse ? std::ranges::lower_bound(touched, vertex) - touched.begin()
                                      : vertex - first);
  };
  Graph graph{sparse ? touched.size() : static_cast<std::size_t>(vertices)};
  graph.edges.reserve(rows.size);
  for (std::size_t i = 0; i < rows.size; ++i)
    graph.edges.emplace_back(number(from[i]), number(to[i]));
  return graph;
}

class Components {
 public:
  explicit Components(std::size_t vertices) : parent_(vertices) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  Vertex find(Vertex v) {
    while (parent_[v] != v) v = parent_[v] = parent_[parent_[v]];
    return v;
  }

  // False if they were joined already.
  bool join(Vertex a, Vertex b) {
    a = find(a);
    b = find(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<Vertex> parent_;
};

Fault edge_fault(const Rows& rows, std::size_t edge, std::string_view what) {
  return rows.fault(
      edge, fmt::format("the edge {} {} {}", rows.column(0)[edge], rows.column(1)[edge], what));
}

std::optional<Fault> check_simple(const Rows& rows) {
  const std::span<const Value> from = rows.column(0);
  const std::span<const Value> to = rows.column(1);
  for (std::size_t i = 0; i < rows.size; ++i) {
    if (from[i] == to[i]) return edge_fault(rows, i, "is a loop");
  }
  const auto ends = [&](std::size_t i) {
    const bool keep_order = rows.constraint.directed || from[i] < to[i];
    return keep_order ? std::pair(from[i], to[i]) : std::pair(to[i], from[i]);
  };
  const auto hash = [&](auto i) { return mix_hash(mix_hash(0, ends(i).first), ends(i).second); };
  const auto equal = [&](auto i, auto j) { return ends(i) == ends(j); };
  const std::optional<std::size_t> repeated = first_repeat(rows.size, hash, equal);
  if (repeated) return edge_fault(rows, *repeated, "appears again");
  return std::nullopt;
}

// Depth-first, with its own stack: a path may be as long as the input.
std::optional<std::size_t> edge_on_directed_cycle(const Graph& graph) {
  constexpr auto kNone = static_cast<std::uint32_t>(-1);
  std::vector<std::uint32_t> untried(graph.vertices, kNone);  // heads of lists linked by `next`
  std::vector<std::uint32_t> next(graph.edges.size());
  for (auto edge = static_cast<std::uint32_t>(graph.edges.size()); edge-- > 0;) {
    next[edge] = std::exchange(untried[graph.edges[edge].first], edge);
  }
  std::vector<bool> on_path(graph.vertices);
  std::vector<Vertex> path;
  for (Vertex root = 0; root < graph.vertices; ++root) {
    path.push_back(root);
    while (!path.empty()) {
      const Vertex vertex = path.back();
      const std::uint32_t edge = untried[vertex];
      on_path[vertex] = edge != kNone;
      if (edge == kNone) {
        path.pop_back();
        continue;
      }
      if (on_path[graph.edges[edge].second]) return edge;
      untried[vertex] = next[edge];
      path.push_back(graph.edges[edge].second);
    }
  }
  return std::nullopt;
}

std::optional<Fault> check_cycles_and_reach(const Rows& rows, const Graph& graph, Value first) {
  const Constraint& constraint = rows.constraint;
  const bool is_tree = constraint.kind == Constraint::Kind::tree;
  if (constraint.acyclic && constraint.directed) {
    const std::optional<std::size_t> edge = edge_on_directed_cycle(graph);
    if (edge) return edge_fault(rows, *edge, "closes a cycle");
  }
  const bool is_forest = is_tree || (constraint.acyclic && !constraint.directed);
  if (!is_forest && !constraint.connected) return std::nullopt;
  Components components(graph.vertices);
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const bool joined = components.join(graph.edges[i].first, graph.edges[i].second);
    if (!joined && is_forest) return edge_fault(rows, i, "closes a cycle");
  }
  for (Vertex v = 1; constraint.connected && v < graph.vertices; ++v) {
    if (components.find(v) == 0) continue;
    return rows.fault(rows.size - 1, fmt::format("no path joins {} and {}", first, first + v));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fault> check_graph(const Rows& edges) {
  const Constraint& constraint = edges.constraint;
  const auto first = evaluate(constraint.low.value_or(Expr{}), edges.current);
  const auto last = evaluate(constraint.high.value_or(Expr{}), edges.current);
  if (!first || !last) return edges.fault(0, "the range of vertices overflows");
  for (std::size_t i = 0; i < edges.size; ++i) {
    const auto [lower, higher] = std::minmax(edges.column(0)[i], edges.column(1)[i]);
    if (lower >= *first && higher <= *last) continue;
    return edge_fault(edges, i, fmt::format("leaves the vertices {}..{}", *first, *last));
  }
  const Wide vertices = std::max<Wide>(0, Wide{*last} - *first + 1);
  const bool is_tree = constraint.kind == Constraint::Kind::tree;
  if ((is_tree || constraint.connected) && vertices > Wide{1} + edges.size) {
    return edges.fault(edges.size - 1,
                       fmt::format("there are too few edges to join {}..{}", *first, *last));
  }
  if (constraint.simple) {
    if (std::optional<Fault> fault = check_simple(edges)) return fault;
  }
  if (!is_tree && !constraint.connected && !constraint.acyclic) return std::nullopt;
  return check_cycles_and_reach(edges, number_vertices(edges, *first, vertices), *first);
}

}  // namespace refute::format
