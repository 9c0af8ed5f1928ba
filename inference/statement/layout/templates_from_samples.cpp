#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inference/examples/hypothesis.h"
#include "inference/examples/render/render.h"
#include "inference/statement/layout/find_templates.h"
#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::templates {
namespace {

// The likeliest hypotheses; one fails only where its template cannot be read back.
constexpr std::size_t kMostHypotheses = 3;
// As many tokens as inference from examples gets through in about a second.
constexpr std::size_t kMostSampleBytes = std::size_t{4} << 20;

// The variables that the Input section introduces, in order: `$n$`, `$a_i$`.
std::vector<std::string> names_in_input(const Statement& statement) {
  std::vector<std::string> names;
  const auto add = [&](std::string_view text) {
    for (const Node& item : split_template(text, false).value_or(Pattern{})) {
      const bool is_name = item.is(Node::Type::variable) && item.text.size() <= 2 &&
                           item.text != "i" && item.text != "j" && is_letter(item.text[0]);
      if (is_name && std::ranges::count(names, item.text) == 0) names.push_back(item.text);
    }
  };
  for (const Statement::Paragraph& paragraph : statement.input) {
    const std::string_view text = paragraph.text;
    if (paragraph.is_template) add(text);
    for (std::size_t start = 0; (start = text.find('$', start)) != std::string_view::npos;) {
      const std::size_t end = std::min(text.find('$', start + 1), text.size());
      add(text.substr(start + 1, end - start - 1));
      start = end + 1;
    }
  }
  return names;
}

class TemplateWriter {
 public:
  TemplateWriter(const Hypothesis& hypothesis, const std::vector<std::string>& stated)
      : table_(hypothesis.table), names_(choose_names(hypothesis.table, hypothesis.rules)) {
    const auto printed = std::ranges::count(table_.columns, Column::Role::printed, &Column::role);
    if (std::cmp_not_equal(printed, stated.size())) return;
    auto name = stated.begin();
    for (ColumnId id = 0; id < names_.size(); ++id) {
      if (table_.columns[id].role == Column::Role::printed) names_[id] = *name++;
    }
  }

  InputTemplate write() && {
    written_.text = steps(0, table_.layout.size(), 0, "");
    return std::move(written_);
  }

 private:
  std::string size(const Length& length, const std::string& round) const {
    if (length.form == Form::constant) return std::to_string(length.constant);
    const Column::Role role = table_.columns[length.x].role;
    if (role == Column::Role::length) return std::string(kUnprinted);
    std::string x = role == Column::Role::position ? round : names_[length.x];
    if (length.form == Form::less_one) return x + "-1";
    if (length.form == Form::plus_one) return x + "+1";
    if (length.form == Form::twice) return "2*" + x;
    if (length.form == Form::same) return x;
    const bool by_round = table_.columns[length.y].role == Column::Role::position;
    return x + (length.form == Form::product ? '*' : '-') + (by_round ? round : names_[length.y]);
  }

  // `round` is the subscript of a list's row, and empty outside lists.
  std::string values(StepId step, ScopeId scope, const std::string& round) const {
    std::string text;
    for (const ColumnId id : table_.on_line(step, scope)) {
      const Column& column = table_.columns[id];
      const std::string row = round.empty() ? "" : round + ',';
      if (!column.length || column.type == Column::Type::text ||
          column.type == Column::Type::sentence) {
        text += names_[id] + (round.empty() ? " " : "_{" + round + "} ");
      } else {
        text += fmt::format("{0}_{{{1}1}} ... {0}_{{{1}{2}}} ", names_[id], row,
                            size(*column.length, round));
      }
    }
    return text + '\n';
  }

  std::string line(StepId step, ScopeId scope, const std::string& round) {
    const Shape& shape = table_.layout[step].shape;
    std::string text;
    for (const std::string& literal : shape.text) text += '`' + literal + "` ";
    if (shape.type == Shape::Type::literal) return text + '\n';
    if (shape.type != Shape::Type::kinds) return values(step, scope, round);
    const std::string name = fmt::format("query{}", step);
    for (ScopeId kind = 1; kind < table_.scopes.size(); ++kind) {
      if (table_.scopes[kind].step != step) continue;
      written_.parts.push_back(
          {name, '`' + table_.scopes[kind].lead + "` " + values(step, kind, "")});
    }
    return name + '\n';
  }

  std::string repeat(StepId step, const std::string& round) {
    const ScopeId body =
        std::ranges::find(table_.scopes, step, &Scope::step) - table_.scopes.begin();
    const std::string count = size(*table_.scopes[body].count, round);
    if (is_list(table_.layout, step) && table_.layout[step + 1].shape.type != Shape::Type::kinds)
      return line(step + 1, body, "1") + ":\n" + line(step + 1, body, count);
    const std::string name =
        fmt::format("{}{}", is_repeat_of_tests(table_.layout, step) ? "case" : "group", step);
    std::string text = steps(step + 1, table_.layout[step].end, body, "");
    written_.parts.push_back({name, std::move(text)});
    return fmt::format("{0}_1\n:\n{0}_{{{1}}}\n", name, count);
  }

  std::string steps(StepId from, StepId to, ScopeId scope, const std::string& round) {
    std::string text;
    for (StepId step = from; step < to;) {
      const bool is_repeat = table_.layout[step].is_repeat();
      text += is_repeat ? repeat(step, round) : line(step, scope, round);
      step = is_repeat ? table_.layout[step].end : step + 1;
    }
    return text;
  }

  const Table& table_;
  std::vector<std::string> names_;
  InputTemplate written_;
};

}  // namespace

std::vector<InputTemplate> templates_from_samples(const Statement& statement,
                                                  std::span<const std::string> samples) {
  std::vector<Example> examples;
  std::size_t bytes = 0;
  for (const std::string& sample : samples) {
    bytes += sample.size();
    if (bytes > kMostSampleBytes && !examples.empty()) break;
    examples.emplace_back(sample, BlankLines::dropped);
  }
  if (examples.empty()) return {};
  const std::vector<std::string> names = names_in_input(statement);
  std::vector<InputTemplate> found;
  for (const Hypothesis& hypothesis : form_hypotheses(examples, InferredFor::editing)) {
    if (found.size() < kMostHypotheses) found.push_back(TemplateWriter(hypothesis, names).write());
  }
  return found;
}

}  // namespace refute::inference::templates
