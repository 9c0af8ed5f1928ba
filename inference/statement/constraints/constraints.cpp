#include "inference/statement/constraints/constraints.h"

#include <algorithm>
#include <set>

#include "inference/statement/constraints/facts/interpreter.h"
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
  const auto read = [&](const std::vector<Statement::Paragraph>& paragraphs, Section section) {
    for (const Statement::Paragraph& paragraph : paragraphs) {
      if (paragraph.is_template) continue;
      for (const clauses::Sentence& sentence : clauses::split_sentences(paragraph.text)) {
        readings.push_back(clauses::read_sentence(sentence, section, is_name));
      }
    }
  };
  read(statement.input, Section::input);
  read(statement.constraints, Section::constraints);
  read(statement.story, Section::story);
  return readings;
}

// "`.` is a floor and `#` a wall" gives an alphabet, if the samples have no other character.
void take_mentioned_alphabet(const std::vector<Reading>& readings, Variable& text) {
  std::set<char> seen;
  for (const std::string& value : text.seen) seen.insert(value.begin(), value.end());
  for (const Section section : {Section::input, Section::story}) {
    std::set<char> mentioned;
    std::string words;
    for (const Reading& reading : readings) {
      const std::size_t before = mentioned.size();
      for (const std::string& code : reading.codes) {
        if (reading.section == section && code.size() == 1) mentioned.insert(code[0]);
      }
      if (mentioned.size() > before) words += (words.empty() ? "" : " ") + reading.words;
    }
    const bool fits =
        section == Section::input ? std::ranges::includes(mentioned, seen) : mentioned == seen;
    if (!fits || seen.empty() || *mentioned.begin() <= ' ' || *mentioned.rbegin() > '~') continue;
    text.alphabet = {clauses::quote_text({mentioned.begin(), mentioned.end()}), words};
    return;
  }
}

void complete_texts(const std::vector<Reading>& readings, clauses::Slots& slots) {
  for (const VariableId id : slots.names.texts) {
    Variable& text = slots.layout.variables[id];
    if (text.choices) continue;
    if (!text.alphabet && slots.names.texts.size() == 1) take_mentioned_alphabet(readings, text);
    if (text.type == Variable::Type::character && text.longest.empty()) continue;
    if (text.longest.empty() && text.seen_lengths.size() == 1 &&
        !is_digit(text.seen_lengths[0][0])) {
      text.longest = text.shortest = {{text.seen_lengths[0], "the length in every sample"}};
    }
    if (text.shortest.empty() && !text.longest.empty())
      text.shortest = {{"1", text.longest[0].words}};
  }
}

}  // namespace

void apply_constraints(const Statement& statement, StatedLayout& layout) {
  const std::vector<Reading> readings = read_sentences(statement, layout);
  // A first pass learns what any sentence may need: which variables are strings, whose |S| is a
  // length, and which are positive, so that one can divide by them.
  StatedLayout draft = layout;
  clauses::Interpreter first(draft);
  for (const Reading& reading : readings) first.apply(reading);
  first.slots.extents.propagate();

  clauses::Interpreter second(layout);
  second.slots.names.texts = first.slots.names.texts;
  second.slots.names.defined = first.slots.names.defined;
  second.slots.extents.start_from(first.slots.extents);
  for (const Reading& reading : readings) second.apply(reading);
  second.finish();
  complete_texts(readings, second.slots);
}

}  // namespace refute::inference
