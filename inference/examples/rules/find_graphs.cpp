// Lines that are the edges of a tree or graph.

#include <algorithm>
#include <functional>

#include "format/constraints/graph.h"
#include "inference/examples/rules/rules.h"
#include "support/disjoint_sets.h"

namespace refute::inference {
namespace {

// Among fewer, the ends of a few edges often fall far apart.
constexpr Value kFewVertices = 10;

// What holds of every graph observed so far.
struct GraphFacts {
  bool has_tree_size = true;  // one edge fewer than vertices
  bool connected = true;
  bool loopless = true;
  bool no_repeated_edge = true;
  bool no_repeated_arc = true;
  bool forest = true;
  bool no_directed_cycle = true;
  bool ascending = true;
  bool descending = true;
  // About how many edges would have been repeats if drawn at random, in all the graphs together.
  double expected_repeats = 0;

  // Every end must be one of the `vertices` numbers from `origin` on.
  void observe(std::span<const Value> tails, std::span<const Value> heads, Value origin,
               Value vertices) {
    const format::NumberedEdges graph = format::number_vertices(tails, heads, origin, vertices);
    DisjointSets components(graph.vertices);
    for (const auto& [tail, head] : graph.edges) components.join(tail, head);
    const std::size_t joins = graph.vertices - components.count();
    has_tree_size = has_tree_size && std::ssize(tails) + 1 == vertices;
    connected = connected && static_cast<Value>(joins) + 1 == vertices;
    forest = forest && joins == tails.size();
    loopless = loopless && std::ranges::equal(tails, heads, std::not_equal_to{});
    ascending = ascending && std::ranges::equal(tails, heads, std::less{});
    descending = descending && std::ranges::equal(tails, heads, std::greater{});
    no_repeated_arc = no_repeated_arc && !format::repeated_edge(tails, heads, true);
    no_repeated_edge = no_repeated_edge && !format::repeated_edge(tails, heads, false);
    no_directed_cycle = no_directed_cycle && !format::edge_on_directed_cycle(graph);

    const double density =
        static_cast<double>(tails.size()) / static_cast<double>(std::max<Value>(vertices, 1));
    expected_repeats += density * density;
  }
};

struct Edges {
  ColumnId tail = 0;
  ColumnId head = 0;
  ScopeId graph_scope = 0;  // each of its rounds has one graph
  Limit last_vertex;
  Value origin = 1;
  GraphFacts facts;

  bool is_tree() const { return facts.has_tree_size && facts.connected; }
};

bool within_vertices(const std::vector<std::span<const Value>>& ends,
                     const std::vector<Value>& vertices, Value origin) {
  return std::ranges::equal(ends, vertices, [&](std::span<const Value> list, Value count) {
    return count >= 0 &&
           std::ranges::all_of(list, [&](Value vertex) { return vertex - origin < count; });
  });
}

std::optional<Edges> as_edges(const Table& table, Edges edges) {
  const auto tails = table.groups(edges.tail, edges.graph_scope);
  const auto heads = table.groups(edges.head, edges.graph_scope);
  const std::vector<Value> vertices = table.seen_from(edges.graph_scope, *edges.last_vertex.base);
  if (!within_vertices(tails, vertices, edges.origin) ||
      !within_vertices(heads, vertices, edges.origin))
    return std::nullopt;
  for (std::size_t i = 0; i < tails.size(); ++i) {
    edges.facts.observe(tails[i], heads[i], edges.origin, vertices[i]);
    // With loops, only being connected would make it more than pairs of references.
    if (!edges.facts.loopless && !edges.facts.connected) return std::nullopt;
  }
  return edges;
}

// The ends of edges are drawn from one range. Columns that cover different ones mean different
// things, and have no cycle for that reason alone.
bool cover_one_range(const ColumnRange& a, const ColumnRange& b) {
  const Value shared = std::min(a.high, b.high) - std::max(a.low, b.low);
  const Value whole = std::max(a.high, b.high) - std::min(a.low, b.low);
  return whole < kFewVertices || shared >= whole / 2;
}

// Without being connected, pairs are edges only at the start of their lines, and with a count of
// their own: n lines of values up to n are the records of n things.
bool look_like_edges(const Table& table, const LearnedRules& rules, ColumnId tail, ColumnId count) {
  const Column& column = table.columns[tail];
  const std::vector<ColumnId> line = table.on_line(column.step, column.scope);
  const Length& lines = *table.list_length(tail);
  return !column.length && (line[0] == tail || line.size() <= 3) &&
         !(lines.form == Form::same && lines.x == count) &&
         (rules.ranges[tail].has_ceiling(count) || rules.ranges[tail + 1].has_ceiling(count)) &&
         cover_one_range(rules.ranges[tail], rules.ranges[tail + 1]);
}

std::optional<Edges> find_edges(const Table& table, const LearnedRules& rules, ColumnId tail) {
  const ColumnId head = tail + 1;
  const Value lowest = std::min(rules.ranges[tail].low, rules.ranges[head].low);
  if (lowest < 0) return std::nullopt;
  const Value origin = std::min<Value>(lowest, 1);
  const Column& ends = table.columns[tail];
  const ScopeId graph_scope = ends.length ? ends.scope : table.scopes[ends.scope].parent;
  std::optional<Edges> best;
  for (const ColumnId count : table.known_before(tail)) {
    const Column& column = table.columns[count];
    if (column.role != Column::Role::printed || !table.encloses(column.scope, graph_scope))
      continue;
    const auto edges = as_edges(table, {tail, head, graph_scope, {count, origin - 1}, origin});
    if (!edges) continue;
    // Two permutations are connected more often than not, so arrays must be a tree.
    if (ends.length ? edges->is_tree() : edges->facts.connected) return edges;
    if (!best && look_like_edges(table, rules, tail, count)) best = edges;
  }
  return best;
}

// The flags of `graph`; none where the pairs need not be edges at all.
std::string flags_of(const GraphFacts& facts, const LearnedRules& rules) {
  const bool simple = facts.loopless && facts.no_repeated_arc &&
                      facts.expected_repeats >= rules.by_purpose(0.0, 3.0, 0.5);
  const bool ordered = facts.ascending || facts.descending;
  const bool well_seen = facts.expected_repeats >= rules.by_purpose(1.0, 5.0, 3.0);
  const bool forest = facts.forest && well_seen;
  const bool dag = facts.no_directed_cycle && well_seen && !forest && !ordered;
  std::string flags;
  if (simple) flags += " simple";
  if (facts.connected) flags += " connected";
  if (dag || (simple && !facts.no_repeated_edge)) flags += " directed";
  if (forest || dag) flags += " acyclic";
  return flags;
}

void add_rules(const Edges& edges, const Table& table, LearnedRules& rules) {
  const std::vector<ColumnId> ends{edges.tail, edges.head};
  const ScopeId edge_scope = table.columns[edges.tail].scope;
  const Length& count = *table.list_length(edges.tail);
  if (edges.is_tree() && count.form == Form::less_one && count.x == edges.last_vertex.base) {
    rules.add(LearnedRule::Kind::tree, edges.graph_scope, "tree {0}, {1}", ends);
  } else if (const std::string flags = flags_of(edges.facts, rules); !flags.empty()) {
    const LearnedRule::Kind kind =
        edges.is_tree() ? LearnedRule::Kind::tree : LearnedRule::Kind::graph;
    rules.add(kind, edges.graph_scope, "graph {0}, {1}:" + flags, ends);
  } else {
    return;
  }
  for (const ColumnId end : ends) {
    ColumnRange& range = rules.ranges[end];
    const Value vertices = rules.ranges[*edges.last_vertex.base].high;
    if (rules.stands_alone() && vertices >= kFewVertices && range.high < vertices / 2) {
      rules.add(LearnedRule::Kind::require, edge_scope,
                "require {0} <= " + std::to_string(range.high), {end});
    }
    range.floors.clear();
    range.ceilings = {edges.last_vertex};
    range.low = edges.origin;
  }
  const bool ordered = edges.facts.ascending || edges.facts.descending;
  if (ordered && edge_scope != edges.graph_scope && rules.stands_alone()) {
    const char* order = edges.facts.ascending ? "require {0} < {1}" : "require {0} > {1}";
    rules.add(LearnedRule::Kind::require, edge_scope, order, ends);
  }
}

// Neighbours on the lines of a list, or two arrays of one length.
bool may_be_ends(const Table& table, const LearnedRules& rules, ColumnId tail, ColumnId head) {
  const Column& first = table.columns[tail];
  const Column& second = table.columns[head];
  if (!first.is_integer() || !second.is_integer() || first.scope != second.scope ||
      first.length != second.length || rules.is_endpoint(tail)) {
    return false;
  }
  return first.length || (is_list(table.layout, table.scopes[first.scope].step) &&
                          !table.sizes_something(tail) && !table.sizes_something(head));
}

}  // namespace

void find_graphs(const Table& table, LearnedRules& rules) {
  for (ColumnId tail = 0; tail + 1 < table.columns.size(); ++tail) {
    if (!may_be_ends(table, rules, tail, tail + 1)) continue;
    if (const auto edges = find_edges(table, rules, tail)) add_rules(*edges, table, rules);
  }
}

}  // namespace refute::inference
