#include "format/constraints/graph.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/checks/first_repeat.h"
#include "format/checks/rows.h"
#include "format/limits.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"
#include "support/adjacency.h"
#include "support/disjoint_sets.h"

namespace refute::format {
namespace {

// The min or max of two bounds, which is one of them where they differ only by a constant.
Expr outer_bound(Expr::Op op, const Expr& a, const Expr& b) {
  const std::optional<Wide> difference = constant_difference(a, b);
  if (!difference) return combine(op, a, b);
  return (*difference < 0) == (op == Expr::Op::min) ? a : b;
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

// The bounds of the ends may say all that `bipartite` does, or show that it is misunderstood.
void compare_sides(const syntax::ConstraintLine& line, Graph& graph) {
  const Field& from = line.format.fields[graph.fields[0]];
  const Field& to = line.format.fields[graph.fields[1]];
  if (constant_difference(to.low, from.high) > 0 || constant_difference(from.low, to.high) > 0) {
    graph.bipartite = false;
  } else if (graph.last_vertex.op == Expr::Op::max && same_expression(from.low, to.low)) {
    line.fail(fmt::format(
        "'bipartite' is for one numbering of all vertices; where each side has its own, "
        "'distinct {}, {}' is all that a simple graph needs",
        from.name, to.name));
  }
}

Value parse_degree(syntax::ConstraintLine& line) {
  line.tokens.expect("<=", "and a number, as in 'degree <= 3'");
  const Expr most = line.terms.integer(line.expressions(line.tokens).arithmetic(), "a degree");
  if (most.op != Expr::Op::constant || most.constant < 1) {
    syntax::refuse(line.format, most.where, "the greatest degree is a constant above 0");
  }
  return std::min<Value>(most.constant, 2 * kMaxInputValues);
}

void parse_graph_flags(syntax::ConstraintLine& line, Graph& graph) {
  const auto take_argument = [&](const syntax::Token& flag) {
    if (flag.is("degree")) graph.max_degree = parse_degree(line);
    if (!flag.is("from") && !flag.is("to")) return;
    std::optional<Expr>& vertex = flag.is("from") ? graph.source : graph.target;
    if (vertex) syntax::refuse(line.format, flag.where, "'{}' is given twice", flag.text);
    if (line.tokens.at(syntax::Token::Kind::end))
      line.tokens.expected("a vertex, as in 'from 1 to n'");
    vertex = line.terms.integer(line.expressions(line.tokens).arithmetic(), "a vertex");
  };
  const std::set<std::string> given =
      line.flags({"simple", "connected", "directed", "undirected", "acyclic", "bipartite",
                  "strongly", "degree", "from", "to"},
                 take_argument);
  line.note_limits({graph.source, graph.target});
  const syntax::Token& keyword = line.all_tokens.front();
  graph.is_tree = keyword.is("tree");
  graph.strongly_connected = given.contains("strongly");
  graph.simple = given.contains("simple");
  graph.connected = given.contains("connected") || graph.is_tree;
  graph.directed = given.contains("directed") || keyword.is("dag") || graph.strongly_connected;
  graph.acyclic = given.contains("acyclic") || !keyword.is("graph");
  graph.bipartite = given.contains("bipartite") && !graph.is_forest();
  if (keyword.is("forest") && graph.directed) {
    line.fail("a forest has no directions; for edges without a directed cycle write 'dag'");
  }
  if (graph.strongly_connected && !graph.connected) line.fail("write 'strongly connected'");
  if (graph.strongly_connected && graph.acyclic) {
    line.fail("a strongly connected graph has cycles");
  }
  const bool one_end = graph.source.has_value() != graph.target.has_value();
  graph.connected |= one_end;
  if (graph.strongly_connected || (graph.connected && !graph.directed)) {
    graph.source.reset();  // they promise nothing more
    graph.target.reset();
  }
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
  if (graph.acyclic && !graph.is_forest()) {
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

std::optional<Fault> check_degrees(const Rows& rows, const NumberedEdges& numbered, Value most) {
  std::vector<std::uint32_t> degrees(numbered.vertices);
  for (std::size_t i = 0; i < numbered.edges.size(); ++i) {
    for (const std::size_t end : {0, 1}) {
      if (++degrees[end == 0 ? numbered.edges[i].first : numbered.edges[i].second] <= most)
        continue;
      return edge_fault(rows, i,
                        fmt::format("gives {} the degree {}", rows.column(end)[i], most + 1));
    }
  }
  return std::nullopt;
}

std::optional<Fault> check_bipartite(const Rows& rows, const NumberedEdges& numbered) {
  Sides sides(numbered.vertices);
  for (std::size_t i = 0; i < numbered.edges.size(); ++i) {
    if (!sides.separate(numbered.edges[i].first, numbered.edges[i].second))
      return edge_fault(rows, i, "closes a cycle of odd length");
  }
  return std::nullopt;
}

// Which vertices the edges lead to from `start`, followed in the ways that are allowed.
std::vector<bool> reached_from(const NumberedEdges& graph, Vertex start, bool forward,
                               bool backward) {
  const Adjacency<Vertex> neighbours(graph.vertices, [&](auto add) {
    for (const auto& [from, to] : graph.edges) {
      if (forward) add(from, to);
      if (backward) add(to, from);
    }
  });
  std::vector<bool> reached(graph.vertices);
  std::vector<Vertex> queue{start};
  reached[start] = true;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Vertex neighbour : neighbours.of(queue[next])) {
      if (!reached[neighbour]) queue.push_back(neighbour);
      reached[neighbour] = true;
    }
  }
  return reached;
}

std::optional<Fault> check_paths(const Graph& graph, const Rows& rows,
                                 const NumberedEdges& numbered, Range vertices) {
  if (vertices.low > vertices.high && graph.strongly_connected) return std::nullopt;
  const auto source = graph.source ? evaluate(*graph.source, rows.current) : vertices.low;
  const auto target = graph.target ? evaluate(*graph.target, rows.current) : vertices.low;
  if (!source || !target) return rows.fault(0, "an end of the path overflows");
  for (const Value end : {*source, *target}) {
    if (end >= vertices.low && end <= vertices.high) continue;
    return rows.fault(rows.size - 1, fmt::format("{} is not among the vertices {}..{}", end,
                                                 vertices.low, vertices.high));
  }
  const auto no_path = [&](Value from, Value to) {
    return rows.fault(rows.size - 1, fmt::format("no path leads from {} to {}", from, to));
  };
  const std::optional<Vertex> start = numbered.number_of(*source);
  const std::optional<Vertex> goal = numbered.number_of(*target);
  if (graph.source && graph.target) {
    if (*source == *target) return std::nullopt;
    if (start && goal && reached_from(numbered, *start, true, !graph.directed)[*goal])
      return std::nullopt;
    return no_path(*source, *target);
  }
  // The graph is connected, so every vertex has a number.
  for (const bool forward : {true, false}) {
    if (forward ? graph.target : graph.source) continue;
    const std::vector<bool> reached =
        reached_from(numbered, (forward ? start : goal).value_or(0), forward, !forward);
    const auto missed = std::find(reached.begin(), reached.end(), false);
    if (missed == reached.end()) continue;
    const Value vertex = vertices.low + (missed - reached.begin());
    return forward ? no_path(*source, vertex) : no_path(vertex, *target);
  }
  return std::nullopt;
}

// Adds `sign` times the terms of a sum, other than constants, to `terms`; returns the constants.
Wide collect_terms(const Expr& expr, int sign, std::vector<std::pair<const Expr*, int>>& terms) {
  using enum Expr::Op;
  if (expr.op == constant) return Wide{expr.constant} * sign;
  if (expr.op == add || expr.op == subtract) {
    const Wide left = collect_terms(expr.operands[0], sign, terms);
    return left + collect_terms(expr.operands[1], expr.op == add ? sign : -sign, terms);
  }
  const auto opposite = std::ranges::find_if(terms, [&](const auto& term) {
    return term.second == -sign && same_expression(*term.first, expr);
  });
  if (opposite == terms.end()) {
    terms.emplace_back(&expr, sign);
  } else {
    terms.erase(opposite);
  }
  return 0;
}

}  // namespace

std::optional<Wide> constant_difference(const Expr& a, const Expr& b) {
  std::vector<std::pair<const Expr*, int>> terms;
  const Wide difference = collect_terms(a, 1, terms) + collect_terms(b, -1, terms);
  return terms.empty() ? std::optional(difference) : std::nullopt;
}

std::optional<Vertex> NumberedEdges::number_of(Value label) const {
  if (!touched) return static_cast<Vertex>(label - first);
  const auto found = std::ranges::lower_bound(*touched, label);
  if (found == touched->end() || *found != label) return std::nullopt;
  return static_cast<Vertex>(found - touched->begin());
}

NumberedEdges number_vertices(std::span<const Value> from, std::span<const Value> to, Value first,
                              Wide vertices) {
  constexpr Wide kMostVerticesPerEdge = 4;  // an edge touches two, so half would be unused
  NumberedEdges graph{.vertices = static_cast<std::size_t>(vertices), .first = first};
  if (vertices > kMostVerticesPerEdge * (from.size() + 1)) {
    std::vector<Value>& touched = graph.touched.emplace(from.begin(), from.end());
    touched.insert(touched.end(), to.begin(), to.end());
    std::ranges::sort(touched);
    graph.vertices = touched.size();
  }
  graph.edges.reserve(from.size());
  for (std::size_t i = 0; i < from.size(); ++i) {
    graph.edges.emplace_back(graph.number_of(from[i]).value_or(0),
                             graph.number_of(to[i]).value_or(0));
  }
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
  const syntax::Token& keyword = line.all_tokens.front();
  std::vector<FieldId>& fields = line.constraint.fields;
  if (keyword.is("tree") || keyword.is("forest")) {
    const auto is_position = [&](FieldId id) {
      return line.format.fields[id].role == Role::position;
    };
    if (fields.size() == 2 && std::ranges::count_if(fields, is_position) == 1)
      std::erase_if(fields, is_position);
    if (fields.size() == 1) return ParentArray::parse(line);
    if (fields.size() != 2) {
      line.fail(fmt::format(
          "name the two ends of an edge, as in '{0} a, b', or an array of parents, as in '{0} p'",
          keyword.text));
    }
  }
  if (fields.size() != 2)
    line.fail("name the two ends of an edge, as in 'graph u, v: simple connected'");
  Graph graph{line.constraint};
  parse_graph_flags(line, graph);
  // Each test has a graph of its own, however far out this is written.
  const Field& end = line.subject();
  const std::optional<BlockId> owner =
      end.dimensions.empty() ? syntax::outside_repeat(line.format, end.block) : end.block;
  if (!owner) line.fail("the edges must be in a 'repeat', or in two arrays");
  set_vertex_range(line.format, graph, *owner);
  if (graph.bipartite) compare_sides(line, graph);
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
  if (!connected && !acyclic && !bipartite && !max_degree && !promises_paths()) return std::nullopt;
  const NumberedEdges numbered = number_vertices(rows.column(0), rows.column(1), *first, vertices);
  std::optional<Fault> fault = bipartite ? check_bipartite(rows, numbered) : std::nullopt;
  if (!fault && max_degree) fault = check_degrees(rows, numbered, *max_degree);
  if (!fault) fault = check_cycles_and_reach(*this, rows, numbered, *first);
  if (!fault && promises_paths()) fault = check_paths(*this, rows, numbered, {*first, *last});
  return fault;
}

}  // namespace refute::format
