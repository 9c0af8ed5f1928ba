#include "generators/rules/rule.h"
#include "generators/shapes/graphs.h"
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
    sketch(strategy.graph_shape(last_), shape.cells(), draft.values);
    if (tree_.is_forest) cut_into_trees(draft.values);
    return true;
  }

 private:
  // Grows the tree from vertex 0, each vertex under an earlier one, and then gives each its row.
  void sketch(const GraphShape& shape, std::size_t rows, std::vector<Value>& parents) {
    Dice& dice = progress_.dice;
    const Value unlisted = tree_.lists_root() ? 0 : 1;
    std::vector<std::uint32_t> row_of(rows);
    std::iota(row_of.begin(), row_of.end(), 0);
    if (shape.turning == Turning::all) std::ranges::reverse(row_of);
    if (shape.relabelled) dice.shuffle(row_of);
    const Value vertices = std::ssize(row_of) + unlisted;
    const Value branching = uniform(dice, {2, 4});
    parents.resize(rows);
    for (Value vertex = unlisted; vertex < vertices; ++vertex) {
      const Value parent =
          vertex == 0 ? -1 : parent_in(shape.tree, vertex, vertices, branching, dice);
      const std::size_t row = row_of[vertex - unlisted];
      parents[row] =
          parent < unlisted ? tree_.top(row, rows) : tree_.first_child + row_of[parent - unlisted];
    }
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
