#include "inference/examples/render/render.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "format/spelling.h"
#include "inference/examples/table/joins.h"

namespace refute::inference {
namespace {

// Comments start here, so that they stand in one column beside ordinary lines.
constexpr std::size_t kCommentColumn = 36;
// "abc" reads better than "a".."c".
constexpr std::size_t kShortestRun = 6;
// 1000 reads better than 1e3, but 1e4 better than 10000.
constexpr std::size_t kFewestZerosForExponent = 4;
// So many different words are of one length by a rule.
constexpr std::size_t kTellingWords = 8;

std::string number(Value value, int decimals = 0) {
  std::string text;
  format::append_number(text, value, decimals);
  const std::size_t digits = text.find_last_not_of('0') + 1;
  const std::size_t zeros = text.size() - digits;
  if (decimals > 0 || zeros < kFewestZerosForExponent) return text;
  return fmt::format("{}e{}", text.substr(0, digits), zeros);
}

std::string with_offset(const std::string& name, Value offset) {
  if (offset == 0) return name;
  return fmt::format("{} {} {}", name, offset < 0 ? '-' : '+', std::abs(offset));
}

std::string long_bound(Value digits, bool includes_power) {
  return fmt::format("10^{}{}", digits, includes_power ? "" : " - 1");
}

std::string list_source(const std::set<std::string_view>& tokens) {
  std::vector<std::string> literals(tokens.size());
  std::ranges::transform(tokens, literals.begin(), as_literal);
  return fmt::format("[{}]", fmt::join(literals, ", "));
}

class Renderer {
 public:
  Renderer(const Table& table, const LearnedRules& rules)
      : table_(table), rules_(rules), names_(choose_names(table, rules)) {}

  std::string render() && {
    write_steps(0, table_.layout.size(), 0);
    return std::move(source_);
  }

 private:
  void write(std::string text) {
    text.insert(0, 2 * depth_, ' ');
    if (!guesses_.empty() && rules_.purpose == InferredFor::editing) {
      text.resize(std::max(text.size() + 2, kCommentColumn), ' ');
      text += fmt::format("# guess: {}", fmt::join(guesses_, ", "));
    }
    guesses_.clear();
    source_ += text + '\n';
  }

  void note_seen(const std::string& what, const ColumnRange& range, int decimals = 0) {
    std::string seen = number(range.seen_low, decimals);
    if (range.seen_high > range.seen_low) seen += ".." + number(range.seen_high, decimals);
    guesses_.push_back(fmt::format("{} was {}", what, seen));
  }

  std::string length_source(const Length& length, const std::string& what) {
    const std::string& x = names_[length.x];
    switch (length.form) {
      case Form::constant: return number(length.constant);
      case Form::less_one: return x + " - 1";
      case Form::plus_one: return x + " + 1";
      case Form::twice: return "2 * " + x;
      case Form::product: return x + " * " + names_[length.y];
      case Form::difference: return x + " - " + names_[length.y];
      case Form::same: break;
    }
    if (table_.columns[length.x].role != Column::Role::length) return x;
    if (!declared_lengths_.insert(length.x).second) return x;
    const ColumnRange& range = rules_.ranges[length.x];
    note_seen(what, range);
    return range.low == range.high ? number(range.low)
                                   : number(range.low) + ".." + number(range.high);
  }

  std::string positions_source(const std::string& position, const Length& length,
                               const std::string& what) {
    if (length.form == Form::less_one) return position + " in 2.." + names_[length.x];
    return position + " in 1.." + length_source(length, what);
  }

  bool is_used(ColumnId position) const {
    return table_.sizes_something(position) ||
           std::ranges::any_of(rules_.ranges, [&](const ColumnRange& range) {
             return range.has_ceiling(position);
           });
  }

  std::string own_position() const {
    for (const char* name : {"i", "j"}) {
      const auto holder = std::ranges::find(names_, name);
      if (holder == names_.end() || !is_used(holder - names_.begin())) return name;
    }
    return "position";
  }

  std::string bound_source(const std::vector<Limit>& limits, const char* combine,
                           std::optional<std::string> constant) const {
    std::vector<std::string> terms;
    if (constant) terms.push_back(*constant);
    for (const auto& [base, offset] : limits) {
      terms.push_back(with_offset(base ? names_[*base] : own_position(), offset));
    }
    std::string text = terms.back();
    for (std::size_t i = terms.size() - 1; i-- > 0;)
      text = fmt::format("{}({}, {})", combine, terms[i], text);
    return text;
  }

  bool floors_imply_low(const ColumnRange& range) const {
    return std::ranges::any_of(range.floors, [&](const Limit& floor) {
      return !floor.base || range.low > 2 ||
             rules_.ranges[*floor.base].low >= range.low - floor.offset;
    });
  }

  std::string joined_source(ColumnId id) {
    const Joins joins = *joins_of(table_.columns[id]);
    guesses_.push_back("the parts of " + names_[id]);
    std::string text;
    for (std::size_t at = 0; at < joins.parts.size(); ++at) {
      const JoinedPart& part = joins.parts[at];
      if (at > 0) text += " ~ " + as_literal(part.mark) + " ~ ";
      text += fmt::format("{}_{} in {}..{}", names_[id], at + 1, part.low, part.high);
      if (part.width > 0) text += fmt::format(" width {}", part.width);
    }
    if (joins.endings.empty()) return text;
    return fmt::format("{} ~ {}_unit in {}", text, names_[id], list_source(joins.endings));
  }

  // What follows the name and length of a list of words, or of tokens that are listed or long.
  std::string tokens_source(ColumnId id) {
    const Column& column = table_.columns[id];
    std::set<std::string_view> tokens;
    for (const ExampleToken* token : column.tokens) tokens.insert(token->text);
    guesses_.push_back("the values of " + names_[id]);
    if (column.type == Column::Type::listed) return " in " + list_source(tokens);
    const auto [least, most] = std::ranges::minmax(
        tokens, {}, [](std::string_view token) { return std::pair(token.size(), token); });
    const ColumnRange& range = rules_.ranges[id];
    const Value longest = range.most_characters > 0 ? range.most_characters : std::ssize(most);
    if (column.type == Column::Type::long_integer) {
      return fmt::format(" in {}..{}", least == "0" ? 0 : 1,
                         long_bound(longest, range.includes_power));
    }
    const bool has_one_length = std::ssize(least) == longest && tokens.size() >= kTellingWords;
    return fmt::format("[{}{}] in {} words", has_one_length ? "" : "1..", longest,
                       alphabet_source(range.alphabet));
  }

  std::string domain_source(ColumnId id) {
    const Column& column = table_.columns[id];
    const ColumnRange& range = rules_.ranges[id];
    if (column.has_characters()) {
      guesses_.push_back("the characters of " + names_[id]);
      return alphabet_source(range.alphabet) +
             (column.type == Column::Type::spaced ? " spaced" : "");
    }
    note_seen(names_[id], range, column.decimals);
    const auto constant = [&](bool needed, Value value) {
      return needed ? std::optional(number(value, column.decimals)) : std::nullopt;
    };
    if (!range.listed.empty()) return fmt::format("{{{}}}", fmt::join(range.listed, ", "));
    if (range.most_characters > 0)
      return number(range.low) + ".." + long_bound(range.most_characters, range.includes_power);
    return bound_source(range.floors, "max",
                        constant(range.keeps_low || !floors_imply_low(range), range.low)) +
           ".." +
           bound_source(range.ceilings, "min",
                        constant(range.ceilings.empty() || range.keeps_high, range.high)) +
           (range.step > 1 ? " step " + number(range.step) : "");
  }

  std::string field_source(ColumnId id, const std::string& rows = "") {
    const Column& column = table_.columns[id];
    std::string text = names_[id] + rows;
    if (column.type == Column::Type::joined) {
      text = joined_source(id);
      if (!column.length) return text;
      text = '(' + text + ')';
    }
    if (const std::optional<Length>& length = table_.columns[id].length) {
      const std::string what = "the length of " + names_[id];
      const std::vector<Limit>& ceilings = rules_.ranges[id].ceilings;
      const bool by_position = !ceilings.empty() && !ceilings.front().base;
      text += '[' +
              (by_position ? positions_source(own_position(), *length, what)
                           : length_source(*length, what)) +
              ']';
    }
    if (column.type == Column::Type::joined) return text;
    return text + (column.has_whole_tokens() ? tokens_source(id) : " in " + domain_source(id));
  }

  std::string line_source(StepId step, ScopeId scope, std::vector<std::string> items = {}) {
    for (const ColumnId id : table_.on_line(step, scope)) items.push_back(field_source(id));
    return items.empty() ? as_literal("") : fmt::to_string(fmt::join(items, ", "));
  }

  void write_line(StepId step, ScopeId scope) {
    const Shape& shape = table_.layout[step].shape;
    if (shape.type == Shape::Type::literal)
      return write(as_literal(fmt::to_string(fmt::join(shape.text, " "))));
    if (shape.type != Shape::Type::kinds) return write(line_source(step, scope));
    for (ScopeId kind = 1; kind < table_.scopes.size(); ++kind) {
      if (table_.scopes[kind].step != step) continue;
      write("| " + line_source(step, kind, {as_literal(table_.scopes[kind].lead)}));
      ++depth_;
      write_constraints(kind);
      --depth_;
    }
  }

  // The one array of a repeat whose rows are all as long, and have no rule of their own.
  std::optional<ColumnId> as_grid(ScopeId body) const {
    const StepId repeat = table_.scopes[body].step;
    const std::vector<ColumnId> line = table_.on_line(repeat + 1, body);
    if (!is_list(table_.layout, repeat) || line.size() != 1 ||
        is_used(*table_.scopes[body].position) ||
        std::ranges::count(rules_.constraints, body, &LearnedRule::scope) > 0) {
      return std::nullopt;
    }
    const std::optional<Length>& length = table_.columns[line[0]].length;
    if (!length || table_.columns[line[0]].has_whole_tokens()) return std::nullopt;
    if (length->form == Form::constant || table_.columns[length->x].scope != body) return line[0];
    const bool is_even =
        std::ranges::all_of(table_.groups(length->x, table_.scopes[body].parent), all_equal);
    return is_even ? std::optional(line[0]) : std::nullopt;
  }

  void write_repeat(StepId step) {
    const ScopeId body =
        std::ranges::find(table_.scopes, step, &Scope::step) - table_.scopes.begin();
    const Scope& scope = table_.scopes[body];
    const std::string what = "the number of rounds";
    if (const std::optional<ColumnId> grid = as_grid(body)) {
      return write(field_source(*grid, '[' + length_source(*scope.count, what) + ']'));
    }
    write("repeat " +
          (is_used(*scope.position) ? positions_source(names_[*scope.position], *scope.count, what)
                                    : length_source(*scope.count, what)) +
          ':');
    ++depth_;
    write_steps(step + 1, table_.layout[step].end, body);
    --depth_;
  }

  void write_constraints(ScopeId scope) {
    for (const LearnedRule& rule : rules_.constraints) {
      if (rule.scope != scope) continue;
      fmt::dynamic_format_arg_store<fmt::format_context> names;
      for (const ColumnId id : rule.columns) names.push_back(names_[id]);
      guesses_.emplace_back("it held in every example");
      write(fmt::vformat(rule.pattern, names));
    }
  }

  void write_steps(StepId from, StepId to, ScopeId scope) {
    for (StepId step = from; step < to;) {
      if (table_.layout[step].is_repeat()) {
        write_repeat(step);
        step = table_.layout[step].end;
      } else {
        write_line(step++, scope);
      }
    }
    write_constraints(scope);
  }

  const Table& table_;
  const LearnedRules& rules_;
  std::vector<std::string> names_;
  std::vector<std::string> guesses_;     // for the line being made
  std::set<ColumnId> declared_lengths_;  // that are not printed: a range at first, then len(s)
  std::size_t depth_ = 0;
  std::string source_;
};

}  // namespace

// The first character is the simplest, and a space could not stand alone.
std::string alphabet_source(std::string alphabet) {
  std::stable_partition(alphabet.begin(), alphabet.end(), [](char c) { return c != ' '; });
  std::stable_partition(alphabet.begin(), alphabet.end(),
                        [](char c) { return c == '.' || c == '-'; });
  std::vector<std::string> parts;
  std::string loose;
  const auto flush = [&] {
    if (!loose.empty()) parts.push_back(as_literal(std::exchange(loose, "")));
  };
  for (std::size_t start = 0, end = 0; start < alphabet.size(); start = end) {
    for (end = start + 1; end < alphabet.size() && alphabet[end] == alphabet[end - 1] + 1;) ++end;
    if (end - start < kShortestRun) {
      loose += alphabet.substr(start, end - start);
      continue;
    }
    flush();
    parts.push_back(as_literal(alphabet.substr(start, 1)) + ".." +
                    as_literal(alphabet.substr(end - 1, 1)));
  }
  flush();
  return fmt::to_string(fmt::join(parts, " + "));
}

std::string render(const Table& table, const LearnedRules& rules) {
  return Renderer(table, rules).render();
}

}  // namespace refute::inference
