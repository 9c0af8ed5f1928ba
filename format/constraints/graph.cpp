#include "format/constraints/graph.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/checks/first_repeat.h"
#include "format/checks/rows.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"
#include "support/disjoint_sets.h"

namespace refute::format {
namespace {

// As `base + offset`, where a constant has no base.
std::pair<const Expr*, Wide> split_offset(const Expr& expr) {
  using enum Expr::Op;
  if (expr.op == constant) return {nullptr, expr.constant};
  if ((expr.op != add && expr.op != subtract) || expr.operands[1].op != constant) return {&expr, 0};
  const Wide offset = expr.operands[1].constant;
  return {&expr.operands.front(), expr.op == add ? offset : -offset};
}

// The min or max of two bounds, which is one of them where they differ only by a constant.
Expr outer_bound(Expr::Op op, const Expr& a, const Expr& b) {
  const auto [a_base, a_offset] = split_offset(a);
  const auto [b_base, b_offset] = split_offset(b);
  const bool comparable =
      a_base != nullptr && b_base != nullptr ? same_expression(*a_base, *b_base) : a_base == b_base;
  if (!comparable) return combine(op, a, b);
  return (a_offset < b_offset) == (op == Expr::Op::min) ? a : b;
}

// To the range that covers both ends of the edges.
void set_vertex_range(const Format& format, Graph& graph, BlockId owner) {
  // In `u in 1..n, v in u + 1..n` the bound u + 1 says nothing about the vertices.
  const auto is_fixed = [&](const Expr& bound) {
    return std::ranges::all_of(mentioned_fields(bound),
                               [&](FieldId id) { return syntax::is_single(format, id, owner); });
  };
  const auto cover = [&](Expr::Op op, const Expr& a, const Expr& b) {
    if (is_fixed(a) && is_fixed(b)) return outer_bound(op, a, b);
    if (is_fixed(a) || is_fixed(b)) return is_fixed(a) ? a : b;
    syntax::refuse(format, graph.where,
                   "the vertices are not known; give one end of an edge a range such as 1..n");
  };
  const Field& from = format.fields[graph.fields[0]];
  const Field& to = format.fields[graph.fields[1]];
  for (const Field* end : {&from, &to}) {
    if (end->decimals == 0 && end->alphabet.empty()) continue;
    syntax::refuse(format, graph.where, "vertices are integers, and '{}' is not", end->name);
  }
  graph.first_vertex = cover(Expr::Op::min, from.low, to.low);
  graph.last_vertex = cover(Expr::Op::max, from.high, to.high);
}

// Whether its bounds make it a tree already.
bool is_parent_array(const Format& format, const Field& field) {
  const auto [base, offset] = split_offset(field.high);
  return offset < 0 && base != nullptr && base->op == Expr::Op::field &&
         format.fields[base->field].role == Role::position;
}

Fault edge_fault(const Rows& rows, std::size_t edge, std::string_view what) {
  return rows.fault(
      edge, fmt::format("the edge {} {} {}", rows.column(0)[edge], rows.column(1)[edge], what));
}

std::optional<Fault> check_simple(const Rows& rows, bool directed) {
  const std::span<const Value> from = rows.column(0);
  const std::span<const Value> to = rows.column(1);
  for (std::size_t i = 0; i < rows.size; ++i) {
    if (from[i] == to[i]) return edge_fault(rows, i, "is a loop");
  }
  const std::optional<std::size_t> repeated = repeated_edge(from, to, directed);
  if (repeated) return edge_fault(rows, *repeated, "appears again");
  return std::nullopt;
}

std::optional<Fault> check_cycles_and_reach(const Graph& graph, const Rows& rows,
                                            const NumberedEdges& numbered, Value first) {
  if (graph.acyclic && graph.directed) {
    const std::optional<std::size_t> edge = edge_on_directed_cycle(numbered);
    if (edge) return edge_fault(rows, *edge, "closes a cycle");
  }
  if (!graph.is_forest() && !graph.connected) return std::nullopt;
  DisjointSets components(numbered.vertices);
  for (std::size_t i = 0; i < numbered.edges.size(); ++i) {
    const bool joined = components.join(numbered.edges[i].first, numbered.edges[i].second);
    if (!joined && graph.is_forest()) return edge_fault(rows, i, "closes a cycle");
  }
  if (!graph.connected || components.count() <= 1) return std::nullopt;
  Vertex apart = 1;
  while (components.find(apart) == 0) ++apart;
  return rows.fault(rows.size - 1, fmt::format("no path joins {} and {}", first, first + apart));
}

}  // namespace

NumberedEdges number_vertices(std::span<const Value> from, std::span<const Value> to, Value first,
                              Wide vertices) {
  constexpr Wide kMostVerticesPerEdge = 4;  // an edge touches two, so half would be unused
  const bool sparse = vertices > kMostVerticesPerEdge * (from.size() + 1);
  std::vector<Value> touched;
  if (sparse) {
    touched.assign(from.begin(), from.end());
    touched.insert(touched.end(), to.begin(), to.end());
    std::ranges::sort(touched);
  }
  const auto index = [&](Value vertex) {
    return static_cast<Vertex>(sparse ? std::ranges::lower_bound(touched, vertex) - touched.begin()
                                      : vertex - first);
  };
  NumberedEdges graph{sparse ? touched.size() : static_cast<std::size_t>(vertices)};
  graph.edges.reserve(from.size());
  for (std::size_t i = 0; i < from.size(); ++i)
    graph.edges.emplace_back(index(from[i]), index(to[i]));
  return graph;
}

std::optional<std::size_t> repeated_edge(std::span<const Value> from, std::span<const Value> to,
                                         bool directed) {
  const auto ends = [&](std::size_t i) {
    const bool keep_order = directed || from[i] < to[i];
    return keep_order ? std::pair(from[i], to[i]) : std::pair(to[i], from[i]);
  };
  const auto hash = [&](auto i) { return mix_hash(mix_hash(0, ends(i).first), ends(i).second); };
  const auto equal = [&](auto i, auto j) { return ends(i) == ends(j); };
  return first_repeat(from.size(), hash, equal);
}

// Depth-first, with its own stack: a path may be as long as the input.
std::optional<std::size_t> edge_on_directed_cycle(const NumberedEdges& graph) {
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

void Graph::parse(syntax::ConstraintLine& line) {
  line.names();
  Graph graph{line.constraint};
  if (line.all_tokens.front().is("tree")) {
    if (graph.fields.size() == 1 && is_parent_array(line.format, line.subject())) return;
    if (graph.fields.size() != 2) {
      line.fail(
          "name the two ends of an edge, as in 'tree a, b'; a parent array needs only "
          "'p[i in 2..n] in 1..i - 1'");
    }
    graph.is_tree = graph.connected = graph.acyclic = true;
  } else {
    if (graph.fields.size() != 2)
      line.fail("name the two ends of an edge, as in 'graph u, v: simple connected'");
    const std::set<std::string> given =
        line.flags({"simple", "connected", "directed", "undirected", "acyclic"});
    graph.simple = given.contains("simple");
    graph.connected = given.contains("connected");
    graph.directed = given.contains("directed");
    graph.acyclic = given.contains("acyclic");
  }
  // Each test has a graph of its own, however far out this is written.
  const Field& end = line.subject();
  const std::optional<BlockId> owner =
      end.dimensions.empty() ? syntax::outside_repeat(line.format, end.block) : end.block;
  if (!owner) line.fail("the edges must be in a 'repeat', or in two arrays");
  set_vertex_range(line.format, graph, *owner);
  line.add(std::move(graph), *owner);
}

std::optional<Fault> Graph::check(const Rows& rows) const {
  const auto first = evaluate(first_vertex, rows.current);
  const auto last = evaluate(last_vertex, rows.current);
  if (!first || !last) return rows.fault(0, "the range of vertices overflows");
  for (std::size_t i = 0; i < rows.size; ++i) {
    const auto [lower, higher] = std::minmax(rows.column(0)[i], rows.column(1)[i]);
    if (lower >= *first && higher <= *last) continue;
    return edge_fault(rows, i, fmt::format("leaves the vertices {}..{}", *first, *last));
  }
  const Wide vertices = std::max<Wide>(0, Wide{*last} - *first + 1);
  if (connected && vertices > Wide{1} + rows.size) {
    return rows.fault(rows.size - 1,
                      fmt::format("there are too few edges to join {}..{}", *first, *last));
  }
  if (simple) {
    if (std::optional<Fault> fault = check_simple(rows, directed)) return fault;
  }
  if (!connected && !acyclic) return std::nullopt;
  return check_cycles_and_reach(
      *this, rows, number_vertices(rows.column(0), rows.column(1), *first, vertices), *first);
}

}  // namespace refute::format
