#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::templates {
namespace {

bool is_natural(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

Variable::Type type_of(std::string_view token) {
  const std::size_t point = token.find('.');
  std::string_view whole = token.substr(0, point);
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (!is_natural(whole) || (whole.size() > 1 && whole[0] == '0')) return Variable::Type::string;
  if (point == std::string_view::npos) return Variable::Type::integer;
  const std::string_view fraction = token.substr(point + 1);
  const bool fits = std::cmp_less_equal(whole.size() + fraction.size(), format::kMaxDecimals + 1);
  return is_natural(fraction) && fits ? Variable::Type::real : Variable::Type::string;
}

Variable::Type type_of_all(const std::vector<std::string>& tokens) {
  auto type = Variable::Type::integer;
  for (const std::string& token : tokens) type = std::max(type, type_of(token));
  const bool is_short =
      std::ranges::all_of(tokens, [](const std::string& token) { return token.size() == 1; });
  return type == Variable::Type::string && is_short ? Variable::Type::character : type;
}

// The word of `Round s Two` that every sample has just so.
bool is_own_name(const Node& variable) {
  return variable.text.size() > 1 && !variable.seen.empty() &&
         std::ranges::all_of(variable.seen,
                             [&](const auto& seen) { return seen == variable.text; });
}

bool holds_line_break(const Pattern& pattern);

bool spans_lines(const Node& node) {
  if (node.is(Node::Type::kinds)) return true;
  if (!node.is(Node::Type::run) || node.is_packed) return false;
  if (node.between.seen) return node.between.seen == Gap::line || holds_line_break(node.body);
  // No sample has two rounds, and the template may have lost its line breaks.
  const bool starts_line = node.before.gap() == Gap::line;
  return holds_line_break(node.body) ||
         (starts_line && (node.between.written == Gap::line || !node.is_run_of_one_variable()));
}

bool holds_line_break(const Pattern& pattern) {
  for (const Node& node : pattern) {
    if ((&node != pattern.data() && node.before.gap() == Gap::line) || spans_lines(node))
      return true;
  }
  return false;
}

Subscript subscript_of(const Node& run) { return {run.index, run.first, run.last, run.count()}; }

bool is_grid(const Node& run) {
  if (run.body.size() != 1 || !run.body[0].is_run_of_one_variable()) return false;
  const Node& row = run.body[0];
  return !spans_lines(row) && !run.between.has_blank_line && !run.count().empty() &&
         !row.count().empty() && !mentions(row.first + ' ' + row.last, run.index) &&
         row.body[0].subscripts.size() > 1;
}

class LayoutBuilder {
 public:
  std::optional<StatedLayout> build(const Pattern& pattern) && {
    layout_.blocks.emplace_back();
    add_lines(pattern, 0);
    return is_possible_ ? std::optional(std::move(layout_)) : std::nullopt;
  }

 private:
  BlockId add_block(StatedBlock::Type type, BlockId parent) {
    layout_.blocks.push_back({.type = type, .parent = parent});
    return layout_.blocks.size() - 1;
  }

  void add_blank_line(BlockId block) {
    layout_.blocks[block].lines.push_back({.items = {StatedLine::Item{}}});
  }

  BlockId add_repeat(const Node& run, BlockId parent) {
    const BlockId body =
        add_block(run.is_tests ? StatedBlock::Type::tests : StatedBlock::Type::rows, parent);
    Subscript rounds = subscript_of(run);
    rounds.repeat = body;
    layout_.blocks[body].rounds = rounds;
    open_.push_back(std::move(rounds));
    // A blank line between rounds opens each if it also stands before the first.
    if (run.between.has_blank_line && run.before.has_blank_line) add_blank_line(body);
    add_lines(run.body, body);
    if (run.between.has_blank_line && !run.before.has_blank_line) add_blank_line(body);
    open_.pop_back();
    return body;
  }

  VariableId add_variable(const Node& node, BlockId block, const std::vector<const Node*>& runs) {
    Variable variable{.name = node.name, .spelling = node.spelling, .stem = node.text};
    for (const Subscript& rounds : open_) {
      if (std::ranges::any_of(node.subscripts, [&](const std::string& subscript) {
            return mentions(subscript, rounds.index);
          })) {
        variable.subscripts.push_back(rounds);
      }
    }
    for (const Node* run : runs) variable.subscripts.push_back(subscript_of(*run));
    variable.block = block;
    variable.is_packed = !runs.empty() && runs.back()->is_packed;
    variable.type = variable.is_packed ? Variable::Type::character : type_of_all(node.seen);
    variable.seen = node.seen;
    for (const auto& [name, factor, offset] : node.seen_lengths) {
      const std::string length =
          fmt::format("{} * {} + ({})", factor, name.empty() ? "0" : name, offset);
      if (std::ranges::count(runs, name, &Node::index) == 0)
        variable.seen_lengths.push_back(simplified(length).value_or(length));
    }
    layout_.variables.push_back(std::move(variable));
    return layout_.variables.size() - 1;
  }

  StatedLine::Item item_of(const Node& node, BlockId block) {
    if (node.is(Node::Type::literal) || is_own_name(node)) return {.literal = node.text};
    if (node.is(Node::Type::variable)) return {.variable = add_variable(node, block, {})};
    if (node.is_run_of_one_variable())
      return {.variable = add_variable(node.body[0], block, {&node})};
    return {.rounds = add_repeat(node, block)};
  }

  void add_whole_lines(const Node& node, BlockId block) {
    const auto add = [&](StatedLine line) {
      layout_.blocks[block].lines.push_back(std::move(line));
    };
    if (node.is(Node::Type::kinds)) {
      for (const Node& kind : node.body) {
        const BlockId body = add_block(StatedBlock::Type::kind, block);
        if (kind.body[0].is(Node::Type::literal)) layout_.blocks[body].lead = kind.body[0].text;
        is_possible_ &= !spans_lines(kind.body[0]);
        add_lines(kind.body, body);
        add({.block = body});
      }
      return;
    }
    is_possible_ &= node.between.seen.value_or(Gap::line) == Gap::line;
    if (!is_grid(node)) return add({.block = add_repeat(node, block), .words = node.words});
    const Node& row = node.body[0];
    add({.items = {{.variable = add_variable(row.body[0], block, {&node, &row})}},
         .words = node.words});
  }

  void add_lines(const Pattern& pattern, BlockId block) {
    bool is_line_open = false;
    for (const Node& node : pattern) {
      const bool is_first = &node == pattern.data();
      if (!is_first && (spans_lines(node) || !is_line_open))
        is_possible_ &= node.before.seen.value_or(Gap::line) == Gap::line;
      if (node.before.has_blank_line && !node.between.has_blank_line) add_blank_line(block);
      if (spans_lines(node)) {
        add_whole_lines(node, block);
        is_line_open = false;
        continue;
      }
      StatedLine::Item item = item_of(node, block);
      std::vector<StatedLine>& lines = layout_.blocks[block].lines;
      if (!is_line_open || node.before.gap() == Gap::line) lines.emplace_back();
      is_line_open = true;
      StatedLine& line = lines.back();
      item.is_joined = !line.items.empty() && node.before.gap() == Gap::none;
      line.words += (line.items.empty() || item.is_joined ? "" : " ") + node.words;
      line.items.push_back(std::move(item));
    }
  }

  StatedLayout layout_;
  std::vector<Subscript> open_;  // the repeats around the line being added
  bool is_possible_ = true;
};

}  // namespace

std::optional<StatedLayout> lay_out(const Pattern& pattern) {
  return LayoutBuilder().build(pattern);
}

}  // namespace refute::inference::templates
