#include "inference/statement/rendering/write_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "inference/examples/rules/rules.h"
#include "inference/statement/layout/sizes.h"
#include "inference/statement/rendering/domain.h"
#include "support/text.h"

namespace refute::inference::rendering {
namespace {

using templates::mentions;
using Words = std::vector<std::string>;

// Comments start here, so that they stand in one column beside ordinary lines.
constexpr std::size_t kCommentColumn = 40;
// A sentence of a statement, whole; and with the next limit, well within the size of a format.
constexpr std::size_t kLongestWords = 400;
constexpr std::size_t kMostCommentLines = 200;

// On one line, without control characters, and cut short between characters.
std::string as_comment(std::string_view words) {
  std::string text;
  for (const char c : words) {
    const auto byte = static_cast<unsigned char>(c);
    if (text.size() >= kLongestWords && (byte & 0xC0U) != 0x80U) return text + "...";
    if (c == '$') continue;
    if (byte > ' ' && byte != 0x7F) {
      text += c;
    } else if (!text.empty() && text.back() != ' ') {
      text += ' ';
    }
  }
  return std::string(trim(text));
}

Words as_comments(const Words& all) {
  Words comments;
  for (const std::string& words : all) {
    std::string comment = as_comment(words);
    if (!comment.empty() && comments.size() < kMostCommentLines &&
        std::ranges::count(comments, comment) == 0)
      comments.push_back(std::move(comment));
  }
  return comments;
}

class FormatWriter {
 public:
  explicit FormatWriter(const StatedLayout& layout)
      : layout_(layout), left_over_(layout.left_over) {
    for (VariableId id = 0; id < layout.variables.size(); ++id) {
      const Domain& domain = domains_.emplace_back(domain_of(layout, id));
      left_over_.insert(left_over_.end(), domain.left_over.begin(), domain.left_over.end());
    }
  }

  WrittenFormat write(const Words& notes) && {
    write_block(0, 0);
    WrittenFormat written{"", as_comments(left_over_)};
    if (written.left_over.empty() && !left_over_.empty()) written.left_over = {"a constraint"};
    for (const std::string& note : as_comments(notes))
      written.source += "# assumed: " + note + '\n';
    written.source += source_;
    for (const std::string& words : written.left_over)
      written.source += "# not understood: " + words + '\n';
    return written;
  }

 private:
  void write_line(std::size_t depth, std::string code, const Words& words) {
    code.insert(0, 2 * depth, ' ');
    if (const Words comments = as_comments(words); !comments.empty()) {
      code.resize(std::max(code.size() + 2, kCommentColumn), ' ');
      code += fmt::format("# {}", fmt::join(comments, "; "));
    }
    source_ += code + '\n';
  }

  template <typename Test>
  bool any_rule(const Test& holds) const {
    return std::ranges::any_of(layout_.blocks, [&](const StatedBlock& block) {
      return std::ranges::any_of(block.rules, [&](const Stated& rule) { return holds(rule.text); });
    });
  }

  // Whether a value of the variable is picked by a subscript that is not counted from 1.
  bool is_picked_from(const Subscript& subscript, const std::string& name) const {
    const auto picks = [&](const std::string& code) {
      return code.find(name + '[') != std::string::npos;
    };
    return subscript.first != "1" &&
           (any_rule(picks) || std::ranges::any_of(domains_, picks, &Domain::values));
  }

  // A subscript in square brackets needs no declaration.
  static bool uses_index(std::string code, const Subscript& subscript) {
    int depth = 0;
    for (char& c : code) {
      depth += static_cast<int>(c == '[') - static_cast<int>(c == ']');
      if (depth > 0) c = ' ';
    }
    return mentions(code, subscript.index);
  }

  bool is_declared(const Subscript& subscript, VariableId id) const {
    const Variable& variable = layout_.variables[id];
    const auto later_ends = [&](const Subscript& other) {
      return mentions(other.count, subscript.index);
    };
    return mentions(domains_[id].values + ' ' + domains_[id].length, subscript.index) ||
           std::ranges::any_of(variable.subscripts, later_ends) ||
           is_picked_from(subscript, variable.name) || any_rule([&](const std::string& rule) {
             return mentions(rule, variable.name) && uses_index(rule, subscript);
           });
  }

  std::string extent(const Subscript& subscript, bool is_named,
                     const std::string& unprinted) const {
    if (subscript.count.empty()) return unprinted;
    if (!is_named) return subscript.count;
    return fmt::format("{} in {}..{}", subscript.index, subscript.first, subscript.last);
  }

  bool is_declared(BlockId repeat) const {
    const Subscript& rounds = layout_.blocks[repeat].rounds;
    for (BlockId inner = repeat; inner < layout_.blocks.size(); ++inner) {
      const StatedBlock& block = layout_.blocks[inner];
      const auto mentions_it = [&](const Stated& rule) {
        return mentions(rule.text, rounds.index);
      };
      if (layout_.encloses(repeat, inner) &&
          (std::ranges::any_of(block.rules, mentions_it) ||
           mentions(block.rounds.first + ' ' + block.rounds.last, rounds.index))) {
        return true;
      }
    }
    for (VariableId id = 0; id < domains_.size(); ++id) {
      if (!layout_.encloses(repeat, layout_.variables[id].block)) continue;
      if (is_declared(rounds, id)) return true;
      for (const Subscript& own : layout_.variables[id].subscripts) {
        if (mentions(own.first + ' ' + own.last, rounds.index)) return true;
      }
    }
    return false;
  }

  // Nothing in a sample says how many there may be, since the sample does not print it.
  std::string guessed_count(std::string_view what, std::size_t values) {
    std::string range = fmt::format("1..{}", std::max<std::size_t>(values, 1));
    left_over_.push_back(
        fmt::format("the number of {}, guessed from the samples: {}", what, range));
    return range;
  }

  std::string rounds_of(BlockId repeat, Words& words) {
    const StatedBlock& block = layout_.blocks[repeat];
    if (!block.rounds.count.empty()) return extent(block.rounds, is_declared(repeat), "");
    if (block.round_limits) {
      words.push_back(block.round_limits->words);
      return block.round_limits->text;
    }
    std::size_t rounds = 0;
    for (const Variable& variable : layout_.variables) {
      if (!layout_.encloses(repeat, variable.block)) continue;
      rounds += variable.seen.size();
      if (variable.block == repeat) break;
    }
    return guessed_count("rounds", rounds);
  }

  // The dimensions of the variable's own array, from the one that is `skipped` on.
  std::string dimensions(VariableId id, std::size_t skipped = 0) {
    const Variable& variable = layout_.variables[id];
    const Domain& domain = domains_[id];
    std::string text;
    for (const Subscript& subscript : variable.subscripts) {
      if (subscript.repeat || std::exchange(skipped, 0) > 0) continue;
      std::string unprinted;
      if (subscript.count.empty())
        unprinted = guessed_count("values of " + variable.name, variable.seen.size());
      text += '[' + extent(subscript, is_declared(subscript, id), unprinted) + ']';
    }
    return domain.length.empty() ? text : text + '[' + domain.length + ']';
  }

  std::size_t array_rank(VariableId id) const {
    return std::ranges::count_if(layout_.variables[id].subscripts,
                                 [](const Subscript& subscript) { return !subscript.repeat; });
  }

  std::string values(VariableId id, Words& words) const {
    const Domain& domain = domains_[id];
    words.insert(words.end(), domain.words.begin(), domain.words.end());
    const char* spacing = "";
    if (layout_.variables[id].is_packed) {
      spacing = domain.is_text ? "" : R"( separator "")";
    } else if (domain.is_text && array_rank(id) > 0) {
      spacing = domain.length.empty() ? " spaced" : " words";
    }
    return " in " + domain.values + spacing;
  }

  // `x, y in 1..N`
  bool shares_values(const StatedLine::Item& a, const StatedLine::Item& b) const {
    const auto is_plain = [&](const StatedLine::Item& item) {
      return item.variable && !item.is_joined && array_rank(*item.variable) == 0 &&
             !domains_[*item.variable].is_text;
    };
    return is_plain(a) && is_plain(b) &&
           domains_[*a.variable].values == domains_[*b.variable].values;
  }

  std::string items(const StatedLine& line, Words& words) {
    std::string code;
    for (std::size_t i = 0; i < line.items.size(); ++i) {
      const StatedLine::Item& item = line.items[i];
      if (i > 0) code += item.is_joined ? " ~ " : ", ";
      if (item.rounds) {
        code += '(' + items(layout_.blocks[*item.rounds].lines[0], words) + ")[";
        code += rounds_of(*item.rounds, words) + ']';
      } else if (item.variable) {
        code += layout_.variables[*item.variable].name + dimensions(*item.variable);
        const std::string domain = values(*item.variable, words);
        if (i + 1 == line.items.size() || !shares_values(item, line.items[i + 1])) code += domain;
      } else {
        code += as_literal(item.literal);
      }
    }
    return code;
  }

  std::optional<VariableId> only_variable(const StatedLine& line) const {
    return line.items.size() == 1 ? line.items[0].variable : std::nullopt;
  }

  // The one string of a repeat, where all are equally long and nothing speaks of the rounds.
  std::optional<VariableId> as_grid(BlockId repeat) const {
    const StatedBlock& block = layout_.blocks[repeat];
    const std::optional<VariableId> id = only_variable(block.lines[0]);
    if (block.type != StatedBlock::Type::rows || block.lines.size() > 1 || !id ||
        !domains_[*id].has_fixed_length || array_rank(*id) > 0 || !block.rules.empty() ||
        block.rounds.count.empty() || is_declared(repeat)) {
      return std::nullopt;
    }
    const std::string length = "len(" + layout_.variables[*id].name + ')';
    const auto measures = [&](const std::string& rule) {
      return rule.find(length) != std::string::npos;
    };
    return any_rule(measures) ? std::nullopt : id;
  }

  void write_repeat(const StatedLine& line, BlockId repeat, std::size_t depth) {
    Words words{line.words};
    const std::string rounds = rounds_of(repeat, words);
    if (const std::optional<VariableId> grid = as_grid(repeat)) {
      const std::string code =
          fmt::format("{}[{}]{}", layout_.variables[*grid].name, rounds, dimensions(*grid));
      const std::string domain = values(*grid, words);
      return write_line(depth, code + domain, words);
    }
    write_line(depth, "repeat " + rounds + ':', words);
    write_block(repeat, depth + 1);
  }

  // An array has two dimensions at most, so a matrix of words is a repeat of its rows.
  void write_matrix_of_words(const StatedLine& line, VariableId id, std::size_t depth) {
    const Variable& variable = layout_.variables[id];
    const Subscript& rows = variable.subscripts[variable.subscripts.size() - 2];
    write_line(depth, "repeat " + extent(rows, is_declared(rows, id), "") + ':', {line.words});
    Words words;
    std::string code = variable.name + dimensions(id, 1);
    code += values(id, words);
    write_line(depth + 1, code, words);
  }

  // Rounds within a line have no lines to indent, and only `require` means the same outside them.
  void write_rules_after_line(BlockId rounds, std::size_t depth) {
    for (const Stated& rule : layout_.blocks[rounds].rules) {
      if (rule.text.starts_with("require ")) {
        write_line(depth, rule.text, {rule.words});
      } else {
        left_over_.push_back(rule.words);
      }
    }
  }

  void write_block(BlockId id, std::size_t depth) {
    const StatedBlock& block = layout_.blocks[id];
    for (const StatedLine& line : block.lines) {
      const bool opens_kind = block.type == StatedBlock::Type::kind && &line == block.lines.data();
      const std::optional<VariableId> alone = only_variable(line);
      if (line.block && layout_.blocks[*line.block].type == StatedBlock::Type::kind) {
        write_block(*line.block, depth + 1);
      } else if (line.block) {
        write_repeat(line, *line.block, depth);
      } else if (alone && array_rank(*alone) == 2 && !domains_[*alone].length.empty()) {
        write_matrix_of_words(line, *alone, depth);
      } else {
        Words words;
        const std::string code = (opens_kind ? "| " : "") + items(line, words);
        write_line(opens_kind ? depth - 1 : depth, code, words.empty() ? Words{line.words} : words);
        for (const StatedLine::Item& item : line.items) {
          if (item.rounds) write_rules_after_line(*item.rounds, depth);
        }
      }
    }
    for (const Stated& rule : block.rules) write_line(depth, rule.text, {rule.words});
  }

  const StatedLayout& layout_;
  std::vector<Domain> domains_;  // by variable
  Words left_over_;
  std::string source_;
};

}  // namespace

WrittenFormat write_format(const StatedLayout& layout, const std::vector<std::string>& notes) {
  return FormatWriter(layout).write(notes);
}

}  // namespace refute::inference::rendering
