// Lines that are the edges of a tree or graph.

#include <algorithm>

#include "format/inference/graph_facts.h"
#include "format/inference/rules.h"

namespace refute::format::inference {
namespace {

struct Edges {
  ColumnId tail = 0;
  ColumnId head = 0;
  ScopeId graph_scope = 0;  // each of its rounds has one graph
  Limit last_vertex;
  Value origin = 1;
  GraphFacts facts;

  bool is_tree() const { return facts.has_tree_size && facts.connected; }
};

bool within_vertices(const Table& table, ColumnId end, const Limit& last_vertex) {
  const Column& column = table.columns[end];
  return std::ranges::equal(column.values, table.seen_from(column.scope, *last_vertex.source),
                            [&](Value vertex, Value count) {
                              return count <= kMaxCount && count > 0 &&
                                     vertex <= count + last_vertex.offset;
                            });
}

std::optional<Edges> as_edges(const Table& table, Edges edges) {
  if (!within_vertices(table, edges.tail, edges.last_vertex) ||
      !within_vertices(table, edges.head, edges.last_vertex)) {
    return std::nullopt;
  }
  const auto tails = table.groups(edges.tail, edges.graph_scope);
  const auto heads = table.groups(edges.head, edges.graph_scope);
  const std::vector<Value> vertices = table.seen_from(edges.graph_scope, *edges.last_vertex.source);
  for (std::size_t i = 0; i < tails.size() && (edges.facts.loopless || edges.facts.connected);
       ++i) {
    edges.facts.observe(tails[i], heads[i], vertices[i]);
  }
  // With loops, only being connected would make it more than pairs of references.
  return edges.facts.loopless || edges.facts.connected ? std::optional(edges) : std::nullopt;
}

bool refers_to(const Range& range, ColumnId count) {
  return std::ranges::count(range.ceilings, count, &Limit::source) > 0;
}

std::optional<Edges> find_edges(const Table& table, const Rules& rules, ColumnId tail) {
  const ColumnId head = tail + 1;
  const Value lowest = std::min(rules.ranges[tail].low, rules.ranges[head].low);
  if (lowest < 0) return std::nullopt;
  const Value origin = std::min<Value>(lowest, 1);
  const ScopeId graph_scope = table.scopes[table.columns[tail].scope].parent;
  std::optional<Edges> best;
  for (const ColumnId count : table.known_before(tail)) {
    const Column& column = table.columns[count];
    if (column.role != Column::Role::printed || !table.encloses(column.scope, graph_scope))
      continue;
    const auto edges = as_edges(table, {tail, head, graph_scope, {count, origin - 1}, origin});
    if (!edges) continue;
    if (edges->facts.connected) return edges;
    const bool referred =
        refers_to(rules.ranges[tail], count) || refers_to(rules.ranges[head], count);
    if (referred && !best) best = edges;
  }
  return best;
}

// The flags of `graph`; none where the pairs need not be edges at all.
std::string flags_of(const GraphFacts& facts, const Rules& rules) {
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

void add_rules(const Edges& edges, const Table& table, Rules& rules) {
  const std::vector<ColumnId> ends{edges.tail, edges.head};
  const ScopeId edge_scope = table.columns[edges.tail].scope;
  const Length& count = *table.scopes[edge_scope].count;
  if (edges.is_tree() && count.form == Form::less_one && count.x == edges.last_vertex.source) {
    rules.constraints.push_back({Rule::Kind::tree, edges.graph_scope, "tree {0}, {1}", ends});
  } else if (const std::string flags = flags_of(edges.facts, rules); !flags.empty()) {
    const Rule::Kind kind = edges.is_tree() ? Rule::Kind::tree : Rule::Kind::graph;
    rules.constraints.push_back({kind, edges.graph_scope, "graph {0}, {1}:" + flags, ends});
  } else {
    return;
  }
  for (const ColumnId end : ends) {
    Range& range = rules.ranges[end];
    range.floors.clear();
    range.ceilings = {edges.last_vertex};
    range.low = edges.origin;
  }
  const bool ordered = edges.facts.ascending || edges.facts.descending;
  if (ordered && rules.purpose == InferredFor::shrinking_alone) {
    const char* order = edges.facts.ascending ? "require {0} < {1}" : "require {0} > {1}";
    rules.constraints.push_back({Rule::Kind::require, edge_scope, order, ends});
  }
}

}  // namespace

void find_graphs(const Table& table, Rules& rules) {
  const auto is_end = [&](ColumnId id) {
    const Column& column = table.columns[id];
    return column.is_scalar() && column.is_integer() &&
           is_list(table.layout, table.scopes[column.scope].step) && !table.sizes_something(id) &&
           !rules.is_endpoint(id);
  };
  for (ColumnId tail = 0; tail + 1 < table.columns.size(); ++tail) {
    if (!is_end(tail) || !is_end(tail + 1) ||
        table.columns[tail].step != table.columns[tail + 1].step) {
      continue;
    }
    if (const auto edges = find_edges(table, rules, tail)) add_rules(*edges, table, rules);
  }
}

}  // namespace refute::format::inference
