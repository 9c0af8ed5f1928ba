#include "inference/statement/constraints/phrases/phrase_table.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "inference/statement/constraints/phrases/sentence.h"
#include "support/text.h"

namespace refute::inference::clauses {
namespace {

constexpr std::pair<std::string_view, std::string_view> kPhraseFiles[] = {
#include "phrase_tables.inc"
};
constexpr std::array<std::string_view, 8> kBuiltInRules{"amount", "chain", "symbol", "code",
                                                        "word",   "any",   "start",  "end"};

std::string take_until(std::string_view& line, std::string_view stops) {
  std::string taken(line.substr(0, line.find_first_of(stops)));
  line.remove_prefix(taken.size());
  return taken;
}

bool take_mark(std::string_view& line, std::string_view mark) {
  line = trim(line);
  if (!line.starts_with(mark)) return false;
  line = trim(line.substr(mark.size()));
  return true;
}

void expect_mark(std::string_view& line, std::string_view mark) {
  if (!take_mark(line, mark)) {
    throw std::logic_error("a phrase lacks " + std::string(mark) + " before: " + std::string(line));
  }
}

Pattern words_of(std::string_view text) {
  Pattern words;
  for (const Token& token : tokenize(text)) {
    words.parts.push_back({Pattern::Type::word, token.folded});
  }
  return words.parts.size() == 1 ? words.parts[0] : words;
}

}  // namespace

const PhraseTable& PhraseTable::embedded() {
  static const PhraseTable table = [] {
    std::vector<std::string_view> sources;
    for (const auto& file : kPhraseFiles) sources.push_back(file.second);
    return PhraseTable(sources);
  }();
  return table;
}

PhraseTable::PhraseTable(const std::vector<std::string_view>& sources) {
  for (const std::string_view source : sources) {
    std::size_t rule = 0;
    for (std::string_view line : split_lines(source)) {
      if (trim(line).empty() || trim(line).starts_with('#')) continue;
      if (!is_space(line[0])) {
        rule = declare(take_until(line, ":"));
        expect_mark(line, ":");
        if (line.empty()) continue;
      }
      Pattern choice = parse_choice(line);
      if (!line.empty()) throw std::logic_error("a phrase ends before: " + std::string(line));
      for (Pattern& part : choice.parts) rules_[rule].parts.push_back(std::move(part));
    }
  }
  for (const Pattern& rule : rules_) {
    if (rule.parts.empty() && std::ranges::count(kBuiltInRules, rule.text) == 0) {
      throw std::logic_error("no phrase defines <" + rule.text + ">");
    }
  }
}

std::size_t PhraseTable::find(std::string_view name) const {
  return numbers_.at(std::string(name));
}

std::size_t PhraseTable::declare(const std::string& name) {
  const auto [entry, is_new] = numbers_.emplace(name, rules_.size());
  if (is_new) rules_.push_back({Pattern::Type::choice, name});
  return entry->second;
}

Pattern PhraseTable::parse_choice(std::string_view& line) {
  Pattern choice{Pattern::Type::choice};
  do {
    Pattern sequence;
    for (line = trim(line); !line.empty() && line.find_first_of("|)]}") != 0; line = trim(line)) {
      if (!take_mark(line, "=>")) {
        sequence.parts.push_back(parse_item(line));
        continue;
      }
      sequence.head = take_until(line, " |)]}");
      if (line.starts_with(" \"")) {
        line.remove_prefix(2);
        sequence.argument = take_until(line, "\"");
        std::ranges::replace(sequence.argument, '\'', '"');
        expect_mark(line, "\"");
      }
    }
    choice.parts.push_back(std::move(sequence));
  } while (take_mark(line, "|"));
  return choice;
}

Pattern PhraseTable::parse_item(std::string_view& line) {
  const auto group = [&](Pattern::Type type, std::string_view close) {
    Pattern whole{type, "", {parse_choice(line)}};
    expect_mark(line, close);
    return whole;
  };
  if (take_mark(line, "(")) return group(Pattern::Type::sequence, ")");
  if (take_mark(line, "[")) return group(Pattern::Type::optional, "]");
  if (take_mark(line, "{")) return group(Pattern::Type::repetition, "}");
  if (take_mark(line, "!")) return {Pattern::Type::unless, "", {parse_item(line)}};
  if (take_mark(line, "<")) {
    Pattern use{Pattern::Type::rule, take_until(line, ">")};
    use.rule = declare(use.text);
    expect_mark(line, ">");
    return use;
  }
  if (take_mark(line, "\"")) {
    Pattern words = words_of(take_until(line, "\""));
    expect_mark(line, "\"");
    return words;
  }
  Pattern forms{Pattern::Type::choice};
  do {
    const std::string form = take_until(line, " /|()[]{}<");
    if (form.empty()) throw std::logic_error("a phrase lacks a word before: " + std::string(line));
    const std::size_t ending = form.find('~');
    if (ending != form.npos && ending > 0) {
      forms.parts.push_back(words_of(form.substr(0, ending)));
      forms.parts.push_back(words_of(form.substr(0, ending) + form.substr(ending + 1)));
    } else {
      forms.parts.push_back(words_of(form));
    }
  } while (line.starts_with('/') && take_mark(line, "/"));
  return forms.parts.size() == 1 ? forms.parts[0] : forms;
}

}  // namespace refute::inference::clauses
