#include "inference/statement/document/sentence.h"

#include <algorithm>
#include <map>
#include <span>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/words.h"
#include "support/text.h"

namespace refute::document {
namespace {

using Choices = std::vector<std::string_view>;  // for one word; none for a gap
using Phrase = std::vector<Choices>;

Phrase parsed_phrase(std::string_view text) {
  Phrase phrase;
  for (std::string_view part : split_tokens(text)) {
    Choices& choices = phrase.emplace_back();
    while (!part.empty() && part != "..") {
      choices.push_back(part.substr(0, part.find('/')));
      part.remove_prefix(std::min(choices.back().size() + 1, part.size()));
    }
  }
  return phrase;
}

bool matches_word(std::string_view word, const Choices& choices) {
  return std::ranges::any_of(choices, [&](std::string_view choice) {
    if (choice.back() != '*') return word == choice;
    choice.remove_suffix(1);
    return take_prefix(choice, "*") ? contains(word, choice) : word.starts_with(choice);
  });
}

bool has_phrase(std::span<const std::string> words, const Phrase& phrase) {
  auto word = words.begin();
  for (auto part = phrase.begin(); part != phrase.end();) {
    const auto gap = std::find(part, phrase.end(), Choices{});
    word = std::search(word, words.end(), part, gap, matches_word);
    if (word == words.end()) return false;
    word += gap - part;
    part = gap == phrase.end() ? gap : gap + 1;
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
  static const auto phrases = [] {
    const WordTable table("judging.txt");
    std::multimap<std::string_view, Phrase> parsed;
    for (const auto& entry : table.entries())
      parsed.emplace(entry.meaning, parsed_phrase(entry.words));
    return parsed;
  }();
  const auto [first, last] = phrases.equal_range(meaning);
  return std::any_of(first, last,
                     [&](const auto& entry) { return has_phrase(words_, entry.second); });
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
