#include "generators/rules/edge_corrector.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

struct GraphPlan {
  const format::Graph& graph;
  Formula first_vertex;
  Formula last_vertex;
  std::vector<Expr> edge_tests;  // what else is asked of the two ends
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

 private:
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

void plan_graph(const format::Graph& graph, Plan& plan, BlockId scope) {
  const RulePlan rule(plan, graph, scope);
  const Expr& edges = rule.rows;
  const Expr vertices = width_between(graph.first_vertex, graph.last_vertex);
  if (graph.connected) plan.ask(rule, at_most(less_one(vertices), edges));
  if (graph.is_forest()) {
    plan.ask(rule, plan.unless_none(edges, at_most(edges, less_one(vertices))));
  } else if (graph.simple) {
    const format::Field& head = plan.format.fields[graph.fields[1]];
    const bool one_way = !graph.directed || graph.acyclic ||
                         format::mentions(head.low, graph.fields[0]) ||
                         format::mentions(head.high, graph.fields[0]);
    plan.ask(rule, at_most(edges, times(number(one_way ? 1 : 2), pairs_among(vertices))));
  } else if (graph.acyclic) {
    plan.ask(rule, plan.unless_none(edges, at_most(number(2), vertices)));
  }
  for (const FieldId id : graph.fields) plan.fields[id].edge_end = true;
  add_rule<GraphRule>(plan, rule,
                      GraphPlan{graph,
                                {plan.format, graph.first_vertex},
                                {plan.format, graph.last_vertex},
                                tests_of_edges(graph, plan, rule)});
}

}  // namespace

Enforcement enforcement_of(const format::Graph& graph) {
  return {std::bind_front(plan_graph, std::cref(graph)),
          graph.is_tree ? BuildTurn::trees : BuildTurn::graphs};
}

}  // namespace refute::generators
