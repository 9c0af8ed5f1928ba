#include "inference/statement/constraints/facts/graphs.h"

#include <algorithm>

#include "support/text.h"

namespace refute::inference::clauses {
namespace {

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

bool has_bound(const std::vector<Stated>& bounds, const std::string& start) {
  return std::ranges::any_of(bounds, [&](const Stated& bound) {
    return bound.text == start || bound.text.starts_with(start + " - ");
  });
}

}  // namespace

void GraphFacts::add(const std::string& flag, const std::vector<std::string>& amounts,
                     const std::string& words, bool is_from_story) {
  const auto [entry, is_new] = said_.emplace(flag, Said{amounts, words, is_from_story});
  expect(is_new || entry->second.amounts == amounts);
  entry->second.is_from_story &= is_from_story;
}

// Two neighbours on a repeated line that the same earlier variable bounds.
std::vector<GraphFacts::Edges> GraphFacts::find_edges(Slots& slots) {
  std::vector<Edges> found;
  const std::vector<Variable>& variables = slots.layout.variables;
  for (VariableId id = 1; id < variables.size(); ++id) {
    const Variable &from = variables[id - 1], &to = variables[id];
    const StatedBlock& block = slots.layout.blocks[to.block];
    const bool is_first =
        found.empty() || variables[found.back().ends.parts[0].variable].block != to.block;
    if (from.block != to.block || block.type != StatedBlock::Type::rows || !is_first) continue;
    for (const Stated& bound : to.upper) {
      const auto count = std::ranges::find_if(variables, [&](const Variable& each) {
        return each.block != to.block && has_bound({bound}, each.name);
      });
      const bool is_constant =
          std::ranges::all_of(bound.text, is_digit) || bound.text.starts_with("10^");
      const std::string vertices = count == variables.end() ? bound.text : count->name;
      if (is_constant || !(has_bound(from.upper, vertices) || has_bound(from.upper, bound.text)))
        continue;
      found.push_back({{"tuple", "", {slots.names.whole(id - 1), slots.names.whole(id)}},
                       vertices,
                       block.rounds.count});
      break;
    }
  }
  return found;
}

bool GraphFacts::write_parent_array(Slots& slots) const {
  for (VariableId id = 0; id < slots.layout.variables.size(); ++id) {
    const Variable& parents = slots.layout.variables[id];
    if (parents.subscripts.size() != 1) continue;
    const Subscript& positions = parents.subscripts[0];
    if (has_bound(parents.upper, positions.index)) return true;
    if (!without_spaces(positions.count).ends_with("-1") ||
        !has_bound(parents.upper, positions.count.substr(0, positions.count.find(' ')))) {
      continue;
    }
    slots.add_rule("tree", slots.names.whole(id));
    return true;
  }
  return false;
}

void GraphFacts::write_rule(Slots& slots, const Edges& edges, bool is_tree) const {
  const Term &from = edges.ends.parts[0], &to = edges.ends.parts[1];
  const Variable& second = slots.variable(to);
  const std::string& first = slots.variable(from).name;
  std::vector<Stated>& rules = slots.layout.blocks[second.block].rules;
  const std::string no_loop = "require " + first + " != " + second.name;
  const bool is_loopless = has("loopless") ||
                           std::ranges::count(rules, no_loop, &Stated::text) > 0 ||
                           std::ranges::count(second.lower, first + " + 1", &Stated::text) > 0;
  const bool is_simple = has("simple") || (has("single") && is_loopless);
  const bool is_directed = has("directed") && !is_tree;
  std::string flags;
  if (is_directed) flags += " directed";
  // Without a flag for repeated edges alone, loops are given up too.
  if (!is_tree && (is_simple || has("single"))) flags += " simple";
  if (!is_tree && has("connected")) {
    flags += is_directed && !has("weakly") ? " strongly connected" : " connected";
  } else if (!is_tree && has("weakly")) {
    flags += " connected";
  }
  if (!is_tree && has("acyclic")) flags += " acyclic";
  if (!is_tree && has("bipartite")) flags += " bipartite";
  for (const auto& [flag, said] : said_) {
    if (flag == "degree") flags += " degree <= " + said.amounts.at(0);
    if (is_tree) continue;
    if (flag == "from") flags += " from " + said.amounts.at(0);
    if (flag == "path") flags += " from " + said.amounts.at(0) + " to " + said.amounts.at(1);
    if (flag == "path back") flags += " from " + said.amounts.at(1) + " to " + said.amounts.at(0);
  }
  if (is_tree || is_simple || has("single")) {
    std::erase_if(rules, [&](const Stated& rule) { return rule.text == no_loop; });
  } else if (has("loopless")) {
    slots.add_rule(second.block, no_loop);
  }
  if (is_tree || (!flags.empty() && flags != " directed")) {
    slots.add_rule(is_tree ? "tree" : "graph", edges.ends, std::string(trim(flags)));
  }
}

void GraphFacts::write(Slots& slots) const {
  slots.words.clear();
  for (const auto& [flag, said] : said_) {
    if (slots.words.find(said.words) != std::string::npos) continue;
    slots.words += (slots.words.empty() ? "" : " ") + said.words;
  }
  const std::vector<Edges> all = find_edges(slots);
  bool is_written = false;
  for (const Edges& edges : all) {
    const bool has_tree_size = without_spaces(edges.count) == without_spaces(edges.vertices) + "-1";
    if (has_tree_size && (has("tree") || has("connected"))) {
      write_rule(slots, edges, true);
      is_written = true;
    } else if (has_tree_size) {
      slots.layout.left_over.push_back("whether the " + edges.count + " edges form a tree");
    }
  }
  if (!is_written && has("tree")) is_written = write_parent_array(slots);
  const bool needs_tree = has("tree") && !said_.at("tree").is_from_story;
  if (!is_written && !all.empty() && !needs_tree) {
    write_rule(slots, all[0], false);
    is_written = true;
  }
  for (const auto& [flag, said] : said_) {
    if (!is_written && !said.is_from_story && flag != "directed") {
      slots.layout.left_over.push_back(said.words);
    }
  }
}

}  // namespace refute::inference::clauses
