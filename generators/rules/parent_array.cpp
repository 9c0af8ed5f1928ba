#include "generators/rules/edge_corrector.h"
#include "generators/rules/rule.h"
#include "support/disjoint_sets.h"

namespace refute::generators {
namespace {

using format::ParentArray;

// Cuts each cycle, and hangs what is cut off, or is a root too many, under the first root.
void correct_parents(const ParentArray& tree, std::span<Value> parents) {
  DisjointSets trees(parents.size());
  std::vector<std::size_t> roots;
  std::vector<std::size_t> loose;
  for (std::size_t row = 0; row < parents.size(); ++row) {
    const Wide parent = Wide{parents[row]} - tree.first_child;
    if (parents[row] == tree.top(row, parents.size())) {
      roots.push_back(row);
    } else if (parent < 0 || parent >= parents.size() ||
               !trees.join(row, static_cast<std::size_t>(parent))) {
      loose.push_back(row);
    }
  }
  roots.insert(roots.end(), loose.begin(), loose.end());
  for (const std::size_t row : roots) {
    const bool stays = row == roots[0] || tree.is_forest || !tree.lists_root();
    parents[row] =
        stays ? tree.top(row, parents.size()) : tree.first_child + static_cast<Value>(roots[0]);
  }
}

// Peels the leaves off a tree: the last neighbour that a vertex has is its parent.
std::vector<Value> parents_towards(Value root, const std::vector<Edge>& edges) {
  std::vector<Value> neighbours(edges.size() + 1);  // their exclusive or
  std::vector<std::uint32_t> degrees(neighbours.size());
  for (const Edge edge : edges) {
    neighbours[edge.from] ^= edge.to;
    neighbours[edge.to] ^= edge.from;
    ++degrees[edge.from];
    ++degrees[edge.to];
  }
  for (Value start = 0; start < std::ssize(neighbours); ++start) {
    for (Value leaf = start; leaf != root && degrees[leaf] == 1; leaf = neighbours[leaf]) {
      degrees[leaf] = 0;
      --degrees[neighbours[leaf]];
      neighbours[neighbours[leaf]] ^= leaf;
    }
  }
  return neighbours;
}

// Drafts a whole tree, in the shapes that a list of edges would have.
class ParentArrayRule : public Rule {
 public:
  ParentArrayRule(const RulePlan& plan, Progress& progress, const ParentArray* tree)
      : Rule(plan, progress), tree_(*tree) {}

  bool reshape(Shape shape, Strategy& strategy) override {
    Draft& draft = progress_.drafts[last_];
    draft.range = progress_.bounds(last_);
    draft.values.clear();
    if (shape.cells() == 0) return true;
    if (is_empty(draft.range)) return false;
    if (strategy.replays()) strategy.draft(last_, draft.range, shape, draft.values);
    if (!draft.values.empty()) {
      correct_parents(tree_, draft.values);
      return true;
    }
    if (!sketch(shape.cells(), strategy, draft.values)) return false;
    if (tree_.is_forest) cut_into_trees(draft.values);
    return true;
  }

 private:
  bool sketch(std::size_t rows, Strategy& strategy, std::vector<Value>& parents) {
    format::Graph graph;
    graph.fields = {last_, last_};
    graph.is_tree = graph.connected = graph.acyclic = true;
    const std::size_t count = tree_.lists_root() ? rows - 1 : rows;
    const auto last = static_cast<Value>(count);
    std::vector<Edge> edges = strategy.edges(graph, {0, last}, {1, count});
    if (!correct_edges(edges, {graph, last}, progress_.dice)) return false;
    const Value root = tree_.lists_root() && count > 0 ? edges[0].from : 0;
    const std::vector<Value> sketched = parents_towards(root, edges);
    // Sketches favour low parents, so a root that may be anywhere is as often at the far end.
    const bool reversed =
        tree_.root == ParentArray::Root::last || (tree_.lists_root() && progress_.dice.one_in(3));
    const Value skipped = tree_.root == ParentArray::Root::first ? 1 : 0;
    const auto row_of = [&](Value vertex) { return reversed ? last - vertex : vertex - skipped; };
    parents.resize(rows);
    for (Value vertex = 0; vertex <= last; ++vertex) {
      if (vertex != root) parents[row_of(vertex)] = tree_.first_child + row_of(sketched[vertex]);
    }
    if (tree_.lists_root()) parents[row_of(root)] = tree_.top(row_of(root), rows);
    return true;
  }

  void cut_into_trees(std::vector<Value>& parents) {
    Dice& dice = progress_.dice;
    const std::size_t cuts = dice.one_in(3) ? 0 : dice.logarithmic(2 * parents.size());
    for (std::size_t cut = 0; cut < cuts; ++cut) {
      const std::size_t row = dice.below(parents.size());
      parents[row] = tree_.top(row, parents.size());
    }
  }

  const ParentArray& tree_;
};

}  // namespace

Enforcement enforcement_of(const ParentArray& tree) {
  const auto add = [&tree](Plan& plan, BlockId scope) {
    RulePlan rule(plan, tree, scope);
    rule.met_by_reshaping = true;
    plan.fields[tree.fields[0]].edge_end = true;
    add_rule<ParentArrayRule>(plan, rule, &tree);
  };
  const auto restore = [&tree](EditedRows& rows) { correct_parents(tree, rows.columns[0]); };
  return {add, BuildTurn::trees, restore, RestoreTurn::shapes};
}

}  // namespace refute::generators
