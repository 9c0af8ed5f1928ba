#include "inference/statement/constraints/mentioned_values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "support/text.h"

namespace refute::inference::clauses {
namespace {

using Values = std::set<std::string>;

struct Mentioned {
  Values values;
  std::string words;
};

// In the Input section only the sentences about the variable count, where those are known.
Mentioned mentioned_in(const std::vector<Reading>& readings, Section section,
                       const std::optional<Origin>& origin, std::vector<std::string> Reading::*list,
                       bool (*fits)(const std::string&)) {
  Mentioned mentioned;
  for (const Reading& reading : readings) {
    const bool is_elsewhere = origin && section == Section::input &&
                              (reading.end <= origin->begin || reading.end > origin->end());
    if (reading.section != section || is_elsewhere) continue;
    const std::size_t before = mentioned.values.size();
    std::ranges::copy_if(reading.*list, std::inserter(mentioned.values, mentioned.values.end()),
                         fits);
    if (mentioned.values.size() > before)
      mentioned.words += (mentioned.words.empty() ? "" : " ") + reading.words;
  }
  return mentioned;
}

bool is_one_token(const std::string& code) {
  return std::ranges::all_of(code, [](char c) { return c > ' ' && c <= '~'; });
}

void take_alphabet(const std::vector<Reading>& readings, Variable& text, bool is_only_text) {
  Values seen;
  for (const std::string& value : text.seen) {
    for (const char c : value) seen.emplace(1, c);
  }
  for (const Section section : {Section::input, Section::story}) {
    if (section == Section::input && !is_only_text && !text.origin) continue;
    const auto [characters, words] = mentioned_in(
        readings, section, is_only_text ? std::nullopt : text.origin, &Reading::codes,
        [](const std::string& code) { return code.size() == 1 && is_one_token(code); });
    const bool fits =
        section == Section::input ? std::ranges::includes(characters, seen) : characters == seen;
    if (!fits || seen.empty()) continue;
    text.alphabet = {quote_text(fmt::format("{}", fmt::join(characters, ""))), words};
    return;
  }
}

void take_words(const std::vector<Reading>& readings, Variable& text) {
  const auto [tokens, words] =
      mentioned_in(readings, Section::input, text.origin, &Reading::codes,
                   [](const std::string& code) { return code.size() > 1 && is_one_token(code); });
  const Values seen(text.seen.begin(), text.seen.end());
  if (tokens.size() < 2 || seen.empty() || !std::ranges::includes(tokens, seen)) return;
  std::vector<std::string> quoted;
  std::ranges::transform(tokens, std::back_inserter(quoted), quote_text);
  text.choices = {fmt::format("[{}]", fmt::join(quoted, ", ")), words};
}

void take_numbers(const std::vector<Reading>& readings, Variable& variable) {
  const auto [numbers, words] =
      mentioned_in(readings, Section::input, variable.origin, &Reading::numbers, is_one_token);
  if (numbers.size() < 2 || numbers != Values(variable.seen.begin(), variable.seen.end())) return;
  variable.choices = {fmt::format("{{{}}}", fmt::join(numbers, ", ")), words};
}

}  // namespace

void take_mentioned_values(const std::vector<Reading>& readings, Slots& slots) {
  for (VariableId id = 0; id < slots.layout.variables.size(); ++id) {
    Variable& variable = slots.layout.variables[id];
    if (variable.choices || variable.alphabet || !variable.upper.empty()) continue;
    if (!slots.names.texts.contains(id)) {
      if (variable.origin && !slots.is_count(id)) take_numbers(readings, variable);
      continue;
    }
    if (variable.origin && variable.longest.empty()) take_words(readings, variable);
    if (!variable.choices) take_alphabet(readings, variable, slots.names.texts.size() == 1);
  }
}

}  // namespace refute::inference::clauses
