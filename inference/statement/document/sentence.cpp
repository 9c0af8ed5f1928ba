#include "inference/statement/document/sentence.h"

#include <algorithm>
#include <span>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/words.h"
#include "support/text.h"

namespace refute::document {
namespace {

bool matches_word(std::string_view choices, std::string_view word) {
  while (!choices.empty()) {
    std::string_view choice = choices.substr(0, choices.find('/'));
    choices.remove_prefix(std::min(choice.size() + 1, choices.size()));
    const bool is_anywhere = take_prefix(choice, "*");
    const bool is_start = choice.ends_with('*');
    if (is_start) choice.remove_suffix(1);
    if (is_anywhere ? contains(word, choice)
        : is_start  ? word.starts_with(choice)
                    : word == choice) {
      return true;
    }
  }
  return false;
}

bool has_phrase(std::span<const std::string> words, std::string_view phrase) {
  const std::vector<std::string_view> parts = split_tokens(phrase);
  auto word = words.begin();
  for (auto part = parts.begin(); part != parts.end();) {
    const auto gap = std::find(part, parts.end(), "..");
    word = std::search(word, words.end(), part, gap, [](const std::string& next, auto choices) {
      return matches_word(choices, next);
    });
    if (word == words.end()) return false;
    word += gap - part;
    part = gap == parts.end() ? gap : gap + 1;
  }
  return true;
}

}  // namespace

Sentence::Sentence(std::string_view text) : text_(trim(text)) {
  std::string letters = lowercase(text);
  replace_each(letters, "—", " ");
  std::ranges::replace_if(
      letters, [](char c) { return is_ascii(c) && !is_alphanumeric(c); }, ' ');
  for (const std::string_view word : split_tokens(letters)) words_.emplace_back(word);
  words_.emplace_back("END");
}

bool Sentence::says(std::string_view meaning) const {
  static const WordTable table("judging.txt");
  return std::ranges::any_of(table.words_for(meaning),
                             [&](std::string_view phrase) { return has_phrase(words_, phrase); });
}

std::vector<Sentence> sentences_of(std::string_view paragraph) {
  std::vector<Sentence> sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at < paragraph.size(); ++at) {
    const bool ends = is_one_of(paragraph[at], ".!?") && char_at(paragraph, at + 1) == ' ' &&
                      char_at(paragraph, at - 1) != '.' && !is_lower(char_at(paragraph, at + 2));
    if (!ends && at + 1 < paragraph.size()) continue;
    sentences.emplace_back(paragraph.substr(start, at + 1 - start));
    start = at + 1;
  }
  return sentences;
}

}  // namespace refute::document
