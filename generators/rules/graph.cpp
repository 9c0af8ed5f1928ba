#include "format/constraints/graph.h"
#include "generators/rules/edge_corrector.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

struct GraphPlan {
  const format::Graph& graph;
  Formula first_vertex;
  Formula last_vertex;
  std::vector<Expr> edge_tests;    // what else is asked of the two ends
  std::vector<FieldId> late_ends;  // what the source and target mention that follows the edges
};

// Drafts all the edges at once and corrects them; the builder takes both ends as they are.
class GraphRule : public Rule {
 public:
  GraphRule(const RulePlan& plan, Progress& progress, const GraphPlan& planned)
      : Rule(plan, progress), planned_(planned) {}

  bool reshape(Shape shape, Strategy& strategy) override {
    const Range vertices{progress_.estimate(planned_.first_vertex, plan_.start).low,
                         progress_.estimate(planned_.last_vertex, plan_.start).high};
    if (is_empty(vertices)) return shape.cells() == 0;
    std::vector<Edge> edges = strategy.edges(planned_.graph, vertices, shape);
    EdgeDemands demands{planned_.graph, last_vertex_of(vertices)};
    if (!choose_late_ends(strategy) || !place_ends(demands, vertices)) return false;
    if (!strategy.replays()) stretch(edges, demands);
    if (!planned_.edge_tests.empty()) {
      demands.permits = [&](Edge edge) { return passes_tests(edge, vertices.low); };
    }
    // Where only some rounds hold an edge, the draft is longer than the graph will be.
    const bool sparse = progress_.plan.fields[last_].sparse;
    if (!correct_edges(edges, demands, progress_.dice) && !sparse) return false;
    write_end(fields_[0], edges, &Edge::from, vertices.low);
    write_end(fields_[1], edges, &Edge::to, vertices.low);
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    for (const auto& [end, value] : chosen_) {
      if (end == field) return cut_to(range, value, value);
    }
    return range;
  }

 private:
  // They are chosen before the edges that must join them, and `narrow` holds them to that.
  bool choose_late_ends(Strategy& strategy) {
    chosen_.clear();
    for (const FieldId id : planned_.late_ends) {
      const Range range = progress_.bounds(id);
      if (is_empty(range)) return false;
      const auto value = progress_.settle(id, range, strategy.wish(id, range, {1, 1}, 0));
      if (!value) return false;
      chosen_.emplace_back(id, progress_.current[id] = *value);
    }
    return true;
  }

  bool place_ends(EdgeDemands& demands, Range vertices) const {
    const auto place = [&](const std::optional<Expr>& end, std::optional<Value>& vertex) {
      if (!end) return true;
      const std::optional<Value> label = format::evaluate(*end, progress_.current);
      if (!label || !contains(vertices, *label)) return false;
      vertex = last_vertex_of({vertices.low, *label});
      return true;
    };
    return place(planned_.graph.source, demands.source) &&
           place(planned_.graph.target, demands.target);
  }

  // A sketch that is not relabelled grows from its first vertex to its last. Those become the ends.
  void stretch(std::vector<Edge>& edges, const EdgeDemands& demands) const {
    if (planned_.graph.directed && !planned_.edge_tests.empty()) return;  // the order may matter
    const auto exchange = [&](Value a, Value b) {
      if (a == b) return;
      for (Edge& edge : edges) {
        for (Value* end : {&edge.from, &edge.to}) *end = *end == a ? b : *end == b ? a : *end;
      }
    };
    const Value root = demands.source.value_or(demands.target.value_or(0));
    exchange(0, root);
    if (demands.source && demands.target && root != *demands.target) {
      exchange(root == demands.last_vertex ? 0 : demands.last_vertex, *demands.target);
    } else if (demands.target && !demands.source) {
      for (Edge& edge : edges) std::swap(edge.from, edge.to);
    }
  }

  bool passes_tests(Edge edge, Value first_vertex) {
    progress_.current[fields_[0]] = first_vertex + edge.from;
    progress_.current[fields_[1]] = first_vertex + edge.to;
    return std::ranges::all_of(planned_.edge_tests, [&](const Expr& test) {
      return format::evaluate(test, progress_.current).value_or(0) != 0;
    });
  }

  void write_end(FieldId field, const std::vector<Edge>& edges, Value Edge::*end, Value first) {
    Draft& draft = progress_.drafts[field];
    draft.range = kAllValues;
    draft.values.resize(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) draft.values[i] = first + edges[i].*end;
  }

  const GraphPlan& planned_;
  std::vector<std::pair<FieldId, Value>> chosen_;
};

std::vector<Expr> tests_of_edges(const format::Graph& graph, const Plan& plan,
                                 const RulePlan& rule) {
  std::vector<Expr> tests;
  for (const FieldId id : graph.fields) {
    const format::Field& end = plan.format.fields[id];
    if (!format::same_expression(end.low, graph.first_vertex)) {
      tests.push_back(at_most(end.low, value_of(id)));
    }
    if (!format::same_expression(end.high, graph.last_vertex)) {
      tests.push_back(at_most(value_of(id), end.high));
    }
  }
  const BlockId block = plan.format.fields[graph.fields[0]].block;
  for (const format::Constraint& other : plan.format.blocks[block].constraints) {
    if (const auto* require = std::get_if<format::Require>(&other)) tests.push_back(require->test);
  }
  std::erase_if(tests, [&](const Expr& test) {
    return std::ranges::any_of(format::mentioned_fields(test), [&](FieldId id) {
      return id >= rule.start && id != graph.fields[0] && id != graph.fields[1];
    });
  });
  return tests;
}

// 1 if the tests let edges lead only to higher vertices, -1 if only to lower ones, else 0.
int slope_of_edges(const format::Graph& graph, const std::vector<Expr>& tests) {
  for (const Expr& test : tests) {
    if (test.op == Expr::Op::both) {
      if (const int slope = slope_of_edges(graph, test.operands)) return slope;
    }
    if (test.op != Expr::Op::less && test.op != Expr::Op::less_equal) continue;
    for (const std::size_t lower : {0, 1}) {
      if (format::constant_difference(test.operands[0], value_of(graph.fields[lower])) >= 0 &&
          format::constant_difference(test.operands[1], value_of(graph.fields[1 - lower]))
                  .value_or(1) <= 0) {
        return lower == 0 ? 1 : -1;
      }
    }
  }
  return 0;
}

// Returns the fields that decide the ends but follow the edges.
std::vector<FieldId> plan_ends(const format::Graph& graph, Plan& plan, const RulePlan& rule,
                               int slope) {
  RulePlan whole_round = rule;
  whole_round.start = plan.fields.size();
  for (const std::optional<Expr>& end : {graph.source, graph.target}) {
    if (!end) continue;
    plan.ask(whole_round, at_most(graph.first_vertex, *end));
    plan.ask(whole_round, at_most(*end, graph.last_vertex));
  }
  const Expr source = graph.source.value_or(slope < 0 ? graph.last_vertex : graph.first_vertex);
  const Expr target = graph.target.value_or(slope < 0 ? graph.first_vertex : graph.last_vertex);
  if (graph.source && graph.target) {
    plan.ask(whole_round, combine(Expr::Op::either, at_most(number(1), rule.rows),
                                  combine(Expr::Op::equal, source, target)));
    if (slope != 0)
      plan.ask(whole_round, slope > 0 ? at_most(source, target) : at_most(target, source));
    // Worst cases set the two far apart, as they do the ends of a query.
    if (source.op == Expr::Op::field && target.op == Expr::Op::field &&
        source.field < target.field) {
      plan.fields[source.field].opens_interval = plan.fields[target.field].closes_interval = true;
    }
  } else if (slope != 0 && (graph.source || graph.target)) {
    const bool lowest = (slope > 0) == graph.source.has_value();
    plan.ask(whole_round, combine(Expr::Op::equal, graph.source ? source : target,
                                  lowest ? graph.first_vertex : graph.last_vertex));
  }
  std::vector<FieldId> late = format::mentioned_fields(
      combine(Expr::Op::add, graph.source.value_or(Expr{}), graph.target.value_or(Expr{})));
  std::erase_if(late, [&](FieldId id) { return id < rule.start; });
  return late;
}

void plan_graph(const format::Graph& graph, Plan& plan, BlockId scope) {
  RulePlan rule(plan, graph, scope);
  std::vector<Expr> tests = tests_of_edges(graph, plan, rule);
  const bool constrained = graph.bipartite || graph.promises_paths();
  const int slope = graph.directed && constrained ? slope_of_edges(graph, tests) : 0;
  const Expr& edges = rule.rows;
  const Expr vertices = width_between(graph.first_vertex, graph.last_vertex);
  if (graph.connected) plan.ask(rule, at_most(less_one(vertices), edges));
  if (graph.is_forest()) {
    plan.ask(rule, plan.unless_none(edges, at_most(edges, less_one(vertices))));
  } else if (graph.simple) {
    const format::Field& head = plan.format.fields[graph.fields[1]];
    const bool one_way = !graph.directed || graph.acyclic || slope != 0 ||
                         format::mentions(head.low, graph.fields[0]) ||
                         format::mentions(head.high, graph.fields[0]);
    const Expr pairs = graph.bipartite
                           ? combine(Expr::Op::divide, times(vertices, vertices), number(4))
                           : pairs_among(vertices);
    plan.ask(rule, at_most(edges, times(number(one_way ? 1 : 2), pairs)));
  } else if (graph.acyclic || graph.bipartite) {
    plan.ask(rule, plan.unless_none(edges, at_most(number(2), vertices)));
  }
  if (graph.max_degree) {
    plan.ask(rule, at_most(times(number(2), edges), times(number(*graph.max_degree), vertices)));
  }
  if (graph.strongly_connected) {
    const Expr odd = graph.bipartite ? combine(Expr::Op::modulo, vertices, number(2)) : number(0);
    plan.ask(rule, plan.unless_none(less_one(vertices),
                                    at_most(combine(Expr::Op::add, vertices, odd), edges)));
  }
  std::vector<FieldId> late_ends = plan_ends(graph, plan, rule, slope);
  rule.watched.insert(rule.watched.end(), late_ends.begin(), late_ends.end());
  for (const FieldId id : graph.fields) plan.fields[id].edge_end = true;
  add_rule<GraphRule>(plan, rule,
                      GraphPlan{graph,
                                {plan.format, graph.first_vertex},
                                {plan.format, graph.last_vertex},
                                std::move(tests),
                                std::move(late_ends)});
}

}  // namespace

Enforcement enforcement_of(const format::Graph& graph) {
  return {std::bind_front(plan_graph, std::cref(graph)),
          graph.is_tree ? BuildTurn::trees : BuildTurn::graphs};
}

}  // namespace refute::generators
