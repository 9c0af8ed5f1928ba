#include "inference/statement/constraints/constraints.h"

#include <algorithm>

#include "inference/statement/constraints/assumptions.h"
#include "inference/statement/constraints/facts/interpreter.h"
#include "inference/statement/constraints/mentioned_values.h"
#include "inference/statement/prose/tokens.h"
#include "support/text.h"

namespace refute::inference {
namespace {

using clauses::Reading;
using clauses::Section;

// The story comes last, since it only adds to what the other sections say.
std::vector<Reading> read_sentences(const Statement& statement, const StatedLayout& layout) {
  const clauses::Names names(layout);
  const clauses::NameTest is_name = [&](const std::string& word) { return names.is_name(word); };
  std::vector<Reading> readings;
  std::size_t position = 0;
  const auto read = [&](const std::vector<Statement::Paragraph>& paragraphs, Section section) {
    for (const Statement::Paragraph& paragraph : paragraphs) {
      if (!paragraph.is_template) {
        for (const clauses::Sentence& sentence : clauses::split_sentences(paragraph.text, position))
          readings.push_back(clauses::read_sentence(sentence, section, is_name));
      }
      position += paragraph.text.size() + 1;
    }
  };
  read(statement.input, Section::input);
  read(statement.constraints, Section::constraints);
  read(statement.story, Section::story);
  return readings;
}

// Digits are a string where their description counts characters, and the samples agree.
void find_digit_strings(StatedLayout& layout) {
  for (Variable& variable : layout.variables) {
    const auto is_its_length = [&](const std::string& length) {
      return !is_digit(length[0]) && std::ranges::count(variable.seen_lengths, length) > 0;
    };
    const auto is_long = [](const std::string& value) { return value.size() > 1; };
    if (variable.origin && variable.type == Variable::Type::integer &&
        std::ranges::any_of(variable.origin->lengths, is_its_length) &&
        std::ranges::any_of(variable.seen, is_long)) {
      variable.type = Variable::Type::string;
    }
  }
}

// A sample with one test also fits a layout that reads their number and does nothing with it.
void doubt_unused_test_count(const Statement& statement, clauses::Slots& slots) {
  const std::vector<Variable>& variables = slots.layout.variables;
  if (variables.empty() || !variables[0].origin) return;
  const bool shares_line = slots.layout.blocks[0].lines[0].items.size() > 1;
  if (shares_line || (variables[0].block == 0 && slots.is_count(0))) return;
  if (prose::mentions(statement.input, "test count"))
    slots.layout.left_over.emplace_back("the number of tests, which counts nothing in this layout");
}

}  // namespace

void apply_constraints(const Statement& statement, StatedLayout& layout) {
  find_digit_strings(layout);
  const std::vector<Reading> readings = read_sentences(statement, layout);
  StatedLayout draft = layout;
  clauses::Interpreter first(draft);
  for (const Reading& reading : readings) first.apply(reading);
  clauses::assume_counts_are_positive(first.slots);
  first.slots.extents.propagate();

  clauses::Interpreter second(layout);
  second.learn_from(first);
  for (const Reading& reading : readings) second.apply(reading);
  clauses::Slots& slots = second.slots;
  clauses::assume_counts_are_positive(slots);
  slots.close_bounds();
  clauses::take_mentioned_values(readings, slots);
  clauses::assume_lengths(slots);
  clauses::assume_counts_are_positive(slots);  // the lengths among them
  clauses::assume_vertex_numbers(slots);
  clauses::assume_few_tests(statement, slots);
  doubt_unused_test_count(statement, slots);
  second.finish();
}

}  // namespace refute::inference
