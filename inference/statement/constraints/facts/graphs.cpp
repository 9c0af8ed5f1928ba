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
    if (from.block != to.block || from.subscripts.size() != to.subscripts.size() ||
        block.type != StatedBlock::Type::rows || !is_first)
      continue;
    for (const Stated& bound : to.upper) {
      const auto count = std::ranges::find_if(variables, [&](const Variable& each) {
        return each.block != to.block && has_bound({bound}, each.name);
      });
      const bool is_constant =
          count == variables.end() &&
          std::ranges::none_of(bound.text, [](char c) { return c >= 'A' && c != '^' && c != 'e'; });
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
  std::vector<Stated>& outer = slots.layout.blocks[slots.layout.blocks[second.block].parent].rules;
  const std::string no_loop = "distinct " + first + ", " + second.name;
  const bool is_ordered = std::ranges::count(second.lower, first + " + 1", &Stated::text) > 0;
  const bool is_loopless =
      has("loopless") || std::ranges::count(rules, no_loop, &Stated::text) > 0 || is_ordered;
  const bool is_directed = has("directed") && !is_tree;
  const bool has_no_pair_twice = std::ranges::count(outer, no_loop, &Stated::text) > 0;
  // There is no flag for repeated edges alone, so loops are given up with them.
  const bool is_simple = has("simple") || has("single") ||
                         (has_no_pair_twice && is_loopless && (is_ordered || is_directed));
  std::string flags;
  if (is_directed) flags += " directed";
  if (!is_tree && is_simple) flags += " simple";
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
    if (flag == "from" || flag == "to") flags += " " + flag + " " + said.amounts.at(0);
    if (flag == "path") flags += " from " + said.amounts.at(0) + " to " + said.amounts.at(1);
    if (flag == "path back") flags += " from " + said.amounts.at(1) + " to " + said.amounts.at(0);
  }
  if (is_tree || is_simple) {
    for (std::vector<Stated>* implied : {&rules, &outer}) {
      const auto found = std::ranges::find(*implied, no_loop, &Stated::text);
      if (found == implied->end()) continue;
      slots.words += (slots.words.empty() ? "" : " ") + found->words;
      implied->erase(found);
    }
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
  const bool says_more = said_.size() > said_.count("directed");
  bool is_written = false;
  for (const Edges& edges : all) {
    const bool has_tree_size = without_spaces(edges.count) == without_spaces(edges.vertices) + "-1";
    if (!has_tree_size) continue;
    // Statements say it in too many ways, and if it is false a sample will tell.
    if (slots.words.empty())
      slots.words = edges.count + " edges on " + edges.vertices + " vertices";
    write_rule(slots, edges, true);
    is_written = true;
  }
  if (!is_written && has("tree")) is_written = write_parent_array(slots);
  const bool needs_tree = has("tree") && !said_.at("tree").is_from_story;
  if (!is_written && !all.empty() && !needs_tree && says_more) {
    // Other pairs may be queries. A second graph has its count named alike: M_G and M_H.
    auto main = std::ranges::find_if(all, [&](const Edges& edges) {
      return lowercase(slots.variable(edges.ends.parts[0]).stem) == "u";
    });
    if (main == all.end() || lowercase(main->count) == "q") main = all.begin();
    for (const Edges& edges : all) {
      if (edges.count.substr(0, 1) == main->count.substr(0, 1)) write_rule(slots, edges, false);
    }
    is_written = true;
  }
  const bool may_hold_tree = std::ranges::any_of(slots.layout.variables, [](const Variable& each) {
    return !each.subscripts.empty() && each.subscripts[0].count.ends_with("- 1");
  });
  for (const auto& [flag, said] : said_) {
    const bool is_binding = !said.is_from_story || (flag == "tree" && may_hold_tree);
    if (!is_written && is_binding && flag != "directed") {
      slots.layout.left_over.push_back(said.words);
    }
  }
}

}  // namespace refute::inference::clauses
