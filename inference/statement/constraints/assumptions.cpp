#include "inference/statement/constraints/assumptions.h"

#include <algorithm>
#include <cmath>

#include "inference/statement/layout/sizes.h"
#include "inference/statement/prose/tokens.h"
#include "support/text.h"

namespace refute::inference::clauses {
namespace {

bool is_described_as(const Variable& variable, std::string_view cue) {
  return variable.origin && prose::mentions({{variable.origin->words}}, cue);
}

bool is_bare_integer(const Slots& slots, VariableId id) {
  const Variable& variable = slots.layout.variables[id];
  return variable.type == Variable::Type::integer && !slots.names.texts.contains(id) &&
         variable.upper.empty() && !variable.choices;
}

// The repeat is all of the input but for its count, or the line that closes it.
bool repeats_tests(const Statement& statement, const StatedLayout& layout, BlockId id) {
  const StatedBlock& block = layout.blocks[id];
  if (block.type == StatedBlock::Type::tests) return true;
  const auto outside = std::ranges::count_if(layout.variables, [&](const Variable& variable) {
    return !layout.encloses(id, variable.block);
  });
  const bool is_closed = block.rounds.count.empty() && !layout.blocks[0].lines.back().block;
  return block.type == StatedBlock::Type::rows && block.parent == 0 &&
         outside == (block.rounds.count.empty() ? 0 : 1) &&
         (is_closed || prose::mentions(statement.input, "tests"));
}

std::optional<std::string> length_of_every_sample(const Slots& slots, const Variable& text) {
  for (const std::string& said : text.origin ? text.origin->lengths : std::vector<std::string>{}) {
    const std::string length = templates::simplified(said).value_or(said);
    if (std::ranges::count(text.seen_lengths, length) > 0) return length;
  }
  if (text.seen_lengths.size() == 1 && !is_digit(text.seen_lengths[0][0]))
    return text.seen_lengths[0];
  // Where the samples have one length only, it may also be a count of something else by chance.
  std::vector<std::string> sizes;
  for (VariableId id = 0; id < slots.layout.variables.size(); ++id) {
    const Variable& size = slots.layout.variables[id];
    if (std::ranges::count(text.seen_lengths, size.name) > 0 && is_described_as(size, "size") &&
        !slots.is_count(id)) {
      sizes.push_back(size.name);
    }
  }
  const bool is_square = text.subscripts.size() == 1 && text.origin &&
                         std::ranges::count(text.seen_lengths, text.subscripts[0].count) > 0 &&
                         prose::mentions({{text.origin->words}}, "grid");
  if (sizes.empty() && is_square) return text.subscripts[0].count;
  return sizes.size() == 1 ? std::optional(sizes[0]) : std::nullopt;
}

}  // namespace

void assume_counts_are_positive(Slots& slots) {
  slots.extents.propagate();
  slots.words = "assumed: a count is positive";
  for (VariableId id = 0; id < slots.layout.variables.size(); ++id) {
    const Variable& count = slots.layout.variables[id];
    const Term whole = slots.names.whole(id);
    if (!slots.is_count(id) || !count.lower.empty() || count.choices) continue;
    const long double implied = slots.extents.of(whole).low;
    if (std::isfinite(implied) && implied != 1) continue;
    slots.relate(whole, ">=", number(std::ranges::count(count.seen, "0") > 0 ? 0 : 1));
  }
}

void assume_vertex_numbers(Slots& slots) {
  const std::vector<Variable>& variables = slots.layout.variables;
  for (VariableId id = 1; id + 1 < variables.size(); ++id) {
    const Variable& from = variables[id];
    const StatedBlock& rows = slots.layout.blocks[from.block];
    if (rows.type != StatedBlock::Type::rows || variables[id - 1].block == from.block ||
        variables[id + 1].block != from.block || !is_bare_integer(slots, id) ||
        !is_bare_integer(slots, id + 1) ||
        !(is_described_as(from, "edges") || is_described_as(from, "vertices"))) {
      continue;
    }
    const auto count = std::ranges::find(variables, rows.parent, &Variable::block);
    if (count == variables.end() || !count->subscripts.empty() ||
        count->name == rows.rounds.count ||
        !(is_described_as(*count, "vertices") || rows.rounds.count == count->name + " - 1")) {
      continue;
    }
    slots.words = "assumed: vertices are numbered from 1 to " + count->name;
    for (const VariableId end : {id, id + 1}) {
      slots.relate(slots.names.whole(end), ">=", number(1));
      slots.relate(slots.names.whole(end), "<=", slots.names.whole(count - variables.begin()));
    }
  }
}

void assume_few_tests(const Statement& statement, Slots& slots) {
  const std::string words = "assumed: as many tests as in the samples";
  StatedLayout& layout = slots.layout;
  if (layout.variables.empty()) return;
  Variable& first = layout.variables[0];
  for (BlockId id = 1; id < layout.blocks.size(); ++id) {
    StatedBlock& block = layout.blocks[id];
    if (first.seen.empty() || !repeats_tests(statement, layout, id)) continue;
    if (block.rounds.count.empty()) {
      block.round_limits = {"1.." + std::to_string(first.seen.size()), words};
    } else if (block.rounds.count == first.name && is_bare_integer(slots, 0)) {
      const auto by_value = [](const std::string& count) { return std::pair(count.size(), count); };
      first.upper = {{std::ranges::max(first.seen, {}, by_value), words}};
    }
  }
}

void assume_lengths(Slots& slots) {
  for (const VariableId id : slots.names.texts) {
    Variable& text = slots.layout.variables[id];
    if (text.choices || text.type == Variable::Type::character || !text.longest.empty()) continue;
    if (const std::optional<std::string> length = length_of_every_sample(slots, text))
      text.longest = text.shortest = {{*length, "assumed: the length in every sample"}};
  }
}

}  // namespace refute::inference::clauses
