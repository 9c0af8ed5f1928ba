#include "generators/rules/graph_mender.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

// Drafts all the edges at once and mends them; the builder takes both ends as they are.
class GraphRule : public Rule {
 public:
  using Rule::Rule;

  bool reshape(RunShape shape, Source& source) override {
    const format::Constraint& graph = plan_.constraint;
    if (!plan_.low || !plan_.high) return false;
    const Range vertices{progress_.estimate(*plan_.low, plan_.start).low,
                         progress_.estimate(*plan_.high, plan_.start).high};
    if (is_empty(vertices)) return shape.cells() == 0;
    std::vector<Edge> edges = source.edges(graph, vertices, shape);
    const bool tree = graph.kind == format::Constraint::Kind::tree;
    GraphDemands demands{.last_vertex = last_vertex_of(vertices),
                         .simple = graph.simple,
                         .connected = tree || graph.connected,
                         .directed = !tree && graph.directed,
                         .acyclic = tree || graph.acyclic};
    if (!plan_.edge_tests.empty()) {
      demands.permits = [&](Edge edge) { return passes_tests(edge, vertices.low); };
    }
    // Where only some rounds hold an edge, the draft is longer than the graph will be.
    const bool sparse = progress_.plan.fields[last_].sparse;
    if (!mend_graph(edges, demands, progress_.dice) && !sparse) return false;
    write_end(fields_[0], edges, &Edge::from, vertices.low);
    write_end(fields_[1], edges, &Edge::to, vertices.low);
    return true;
  }

 private:
  bool passes_tests(Edge edge, Value first_vertex) {
    progress_.current[fields_[0]] = first_vertex + edge.from;
    progress_.current[fields_[1]] = first_vertex + edge.to;
    return std::ranges::all_of(plan_.edge_tests, [&](const format::Expr& test) {
      return format::evaluate(test, progress_.current).value_or(0) != 0;
    });
  }

  void write_end(FieldId field, const std::vector<Edge>& edges, Value Edge::*end, Value first) {
    Draft& draft = progress_.drafts[field];
    draft.range = {kLeastValue, kGreatestValue};
    draft.values.resize(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) draft.values[i] = first + edges[i].*end;
  }
};

}  // namespace

std::unique_ptr<Rule> make_graph_rule(const RulePlan& plan, Progress& progress) {
  return std::make_unique<GraphRule>(plan, progress);
}

}  // namespace refute::generators
