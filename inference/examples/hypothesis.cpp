#include "inference/examples/hypothesis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/examples/layout/partial_layout.h"

namespace refute::inference {
namespace {

// Rival layouts are tabulated until this many tokens have been; the first always is.
constexpr std::size_t kTokenBudget = 2'500'000;
// Enough to prefer "n - 1 edges of a tree, then a pair" to "n pairs".
constexpr Cost kTreeBonus = 22;
// Enough to prefer "m edges, then a pair" to "m + 1 pairs".
constexpr Cost kGraphBonus = 7;
// Any one or two pairs of small numbers are a tree.
constexpr std::size_t kTellingEdges = 3;
// Enough to prefer "m edges on n vertices" to the reverse where n and m were always equal.
constexpr Cost kVerticesFirstBonus = 1;
// Values decide between layouts that are about as simple. They never pay for a whole line, or a
// generator's fixed first item would be split from the rest of its list.
constexpr Cost kCostOfBit = 0.5;
constexpr Cost kMostCostOfBits = 0.8 * kLineCost;

// What it takes to write down the values of one example, given each column's range.
double bits_per_example(const Table& table, const LearnedRules& rules) {
  double bits = 0;
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    if (table.columns[id].role == Column::Role::position) continue;
    const ColumnRange& range = rules.ranges[id];
    bits += static_cast<double>(table.columns[id].values.size() + 1) * std::log2(range.choices()) +
            std::log2(std::abs(static_cast<double>(range.seen_low)) + 1);
  }
  return bits / static_cast<double>(table.examples());
}

Cost structure_bonus(const Table& table, const LearnedRules& rules) {
  Cost bonus = 0;
  for (const LearnedRule& rule : rules.constraints) {
    if (table.columns[rule.columns[0]].values.size() < kTellingEdges) continue;
    if (rule.kind == LearnedRule::Kind::tree) bonus = kTreeBonus;
    if (rule.kind == LearnedRule::Kind::graph) bonus = std::max(bonus, kGraphBonus);
  }
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const std::optional<Length>& count = table.scopes[table.columns[id].scope].count;
    const std::vector<Limit>& ceilings = rules.ranges[id].ceilings;
    if (count && !table.columns[id].length && !ceilings.empty() && ceilings[0].base &&
        *ceilings[0].base < count->x && !table.sizes_something(*ceilings[0].base)) {
      return bonus + kVerticesFirstBonus;
    }
  }
  return bonus;
}

}  // namespace

std::vector<Hypothesis> form_hypotheses(std::span<const Example> examples, InferredFor purpose,
                                        FreeLines last_resort) {
  std::size_t tokens = 1;
  for (const Example& example : examples) tokens += example.token_count();
  std::vector<Hypothesis> hypotheses;
  std::vector<double> bits;
  for (PricedLayout& priced : find_layouts(examples, last_resort)) {
    if (hypotheses.size() * tokens > kTokenBudget) break;
    std::optional<Table> table = Table::build(std::move(priced.layout), examples);
    if (!table) continue;
    std::optional<LineLayout> unsplit;
    if (std::optional<LineLayout> split = split_kinds(*table)) {
      if (std::optional<Table> finer = Table::build(std::move(*split), examples))
        unsplit = std::exchange(table, std::move(finer))->layout;
    }
    LearnedRules rules = learn_rules(*table, purpose);
    const Cost cost = priced.cost - structure_bonus(*table, rules);
    bits.push_back(bits_per_example(*table, rules));
    hypotheses.push_back({std::move(*table), std::move(rules), cost, std::move(unsplit)});
  }
  for (std::size_t i = 0; i < hypotheses.size(); ++i) {
    hypotheses[i].cost +=
        std::min(kCostOfBit * (bits[i] - std::ranges::min(bits)), kMostCostOfBits);
  }
  std::ranges::stable_sort(hypotheses, {}, &Hypothesis::cost);
  return hypotheses;
}

}  // namespace refute::inference
