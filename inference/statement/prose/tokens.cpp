#include "inference/statement/prose/tokens.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/words.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::inference::prose {
namespace {

using document::is_alphanumeric;
using document::is_letter;
using Type = Token::Type;

// No phrase of cues.txt has more words or syllables.
constexpr std::size_t kLongestPhrase = 7;

const document::WordTable& cues() {
  static const document::WordTable table("cues.txt");
  return table;
}

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

struct Meaning {
  Role role = Role::none;
  std::string number;
};

const std::map<std::string, Meaning>& phrases() {
  static const auto table = [] {
    const std::map<std::string_view, Role> roles = {
        {"plain", Role::none},          {"line", Role::line},
        {"order", Role::order},         {"then", Role::then},
        {"each test", Role::each_test}, {"tests", Role::tests},
        {"values", Role::values},       {"pieces", Role::pieces},
        {"text", Role::text},           {"characters", Role::characters},
        {"length", Role::length},       {"position", Role::position},
        {"up to", Role::up_to},         {"and", Role::conjunction},
        {"link", Role::link},           {"owner", Role::owner},
        {"function", Role::function},   {"if", Role::condition}};
    constexpr int kLargestSpelledNumber = 12;
    std::map<std::string, Meaning> meanings;
    for (const auto& [name, role] : roles) {
      for (const std::string_view words : cues().words_for(name)) {
        meanings[std::string(words)].role = role;
      }
    }
    for (int number = 1; number <= kLargestSpelledNumber; ++number) {
      for (const std::string_view words : cues().words_for(std::to_string(number))) {
        meanings[std::string(words)].number = std::to_string(number);
      }
    }
    return meanings;
  }();
  return table;
}

bool is_latin(const Token& token) { return !token.text.empty() && is_letter(token.text[0]); }
bool is_syllable(const Token& token) { return token.type == Type::word && !is_latin(token); }

std::string take_while(std::string_view& text, bool (*belongs)(char)) {
  std::string taken(text.begin(), std::ranges::find_if_not(text, belongs));
  text.remove_prefix(taken.size());
  return taken;
}

std::string take_bracketed(std::string_view& text, char closing) {
  int depth = 0;
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    if (text[end] == text[0]) ++depth;
    if (text[end] == closing && --depth == 0) break;
  }
  std::string inside = without_spaces(std::string(text.substr(1, end - 1)));
  text.remove_prefix(std::min(end + 1, text.size()));
  return inside;
}

// Of `a_i`, `a_{i, j}` and `a[i][j]` alike.
std::string take_subscript(std::string_view& text) {
  std::string subscript;
  while (text.size() > 1 && (text[0] == '_' || text[0] == '[')) {
    if (!subscript.empty()) subscript += ',';
    if (text[0] == '[') {
      subscript += take_bracketed(text, ']');
      continue;
    }
    text.remove_prefix(1);
    subscript += text[0] == '{' ? take_bracketed(text, '}') : take_while(text, is_alphanumeric);
  }
  return subscript;
}

Token take_token(std::string_view& text) {
  if (is_digit(text[0])) return {.type = Type::number, .text = take_while(text, is_digit)};
  if (is_letter(text[0])) {
    return {.type = Type::word,
            .text = take_while(text, is_alphanumeric),
            .subscript = take_subscript(text)};
  }
  if (text.starts_with("..")) {
    return {.type = Type::dots, .text = take_while(text, [](char c) { return c == '.'; })};
  }
  const Utf8Character character = take_character(text);
  const bool is_hangul = character.code >= U'가' && character.code <= U'힣';
  return {.type = is_hangul ? Type::word : Type::symbol, .text = std::string(character.bytes)};
}

}  // namespace

Tokens::Tokens(const std::vector<Statement::Paragraph>& paragraphs) {
  for (const Statement::Paragraph& paragraph : paragraphs) split(paragraph.text);
  join_phrases();
  find_names();
}

const Token& Tokens::operator[](std::size_t index) const {
  static const Token outside{.type = Type::end_of_sentence};
  return index < tokens_.size() ? tokens_[index] : outside;
}

void Tokens::split(std::string_view paragraph) {
  text_.append(paragraph).append("\n");
  Token place{.starts_paragraph = true};
  while (!paragraph.empty()) {
    const char next = paragraph[0];
    if (is_space(next) || next == '`' || (next == '$' && !place.is_code)) {
      if (next == '$') place.is_formula = !place.is_formula;
      if (next == '`') place.is_code = !place.is_code;
      if (is_space(next)) place.is_joined = false;
      paragraph.remove_prefix(1);
      continue;
    }
    const std::size_t begin = text_.size() - 1 - paragraph.size();
    Token token = take_token(paragraph);
    token.begin = begin;
    if (token.is(")") && place.depth > 0) --place.depth;
    if (token.is(".") && !place.is_code && (paragraph.empty() || !is_alphanumeric(paragraph[0])) &&
        !paragraph.starts_with('\'') && !paragraph.starts_with('"') && place.depth == 0) {
      token.type = Type::end_of_sentence;
    }
    token.is_joined = place.is_joined;
    token.is_formula = place.is_formula;
    token.is_code = place.is_code;
    token.starts_paragraph = std::exchange(place.starts_paragraph, false);
    token.depth = place.depth;
    if (token.is("(") && !place.is_code && !paragraph.starts_with('\'')) ++place.depth;
    place.is_joined = true;
    tokens_.push_back(std::move(token));
  }
  tokens_.push_back({.type = Type::end_of_sentence, .begin = text_.size()});
}

void Tokens::join_phrases() {
  std::vector<Token> joined;
  for (std::size_t start = 0; start < tokens_.size();) {
    Token token = tokens_[start];
    std::size_t end = start + 1;
    std::string phrase;
    for (std::size_t i = start; i < std::min(start + kLongestPhrase, tokens_.size()); ++i) {
      const Token& part = tokens_[i];
      if (part.is_code || part.type == Type::end_of_sentence) break;
      if (i > start && !part.is_joined && !is_syllable(part)) phrase += ' ';
      phrase += lowercase(part.text);
      const auto found = phrases().find(phrase);
      if (found == phrases().end()) continue;
      const Meaning& meaning = found->second;
      if (meaning.role != Role::function && (part.is_formula || !part.subscript.empty())) break;
      token.role = meaning.role;
      token.type = meaning.number.empty() ? Type::word : Type::number;
      token.text = meaning.number.empty() ? phrase : meaning.number;
      end = i + 1;
    }
    joined.push_back(std::move(token));
    start = end;
  }
  tokens_ = std::move(joined);
}

// Where a source marks no formulas, a name is a letter, or a word that is compared with something.
void Tokens::find_names() {
  const Tokens& all = *this;
  const bool marks_formulas = std::ranges::any_of(tokens_, &Token::is_formula);
  std::set<std::string> compared;
  for (std::size_t i = 0; i < size(); ++i) {
    const bool is_in_list = all[i].depth > 0 && all[i - 1].is(",") && all[i + 1].is(",");
    if (all[i + 1].is_comparison() || all[i - 1].is_comparison() || is_in_list) {
      compared.insert(all[i].text);
    }
  }
  for (std::size_t i = 0; i < size(); ++i) {
    Token& token = tokens_[i];
    const Token& next = all[i + 1];
    if (token.role == Role::function && !next.is("(") && token.subscript.empty() &&
        token.text.starts_with('m') && token.text != "mod") {
      token.role = Role::none;  // min and max are also names
    }
    if (token.type != Type::word || token.role != Role::none || !is_latin(token)) continue;
    const bool is_article =
        (token.text == "a" || token.text == "A" || token.text == "I") && !next.is_joined &&
        next.role != Role::conjunction && !next.refers() &&
        (is_latin(next) ? next.text.size() > 1 || next.is_formula : next.type == Type::number);
    const bool is_in_word = token.is_joined && (all[i - 1].is("'") || all[i - 1].is("’") ||
                                                all[i - 1].is(".") || all[i - 1].is("\\"));
    const bool looks_like_name = (token.text.size() == 1 && !marks_formulas) ||
                                 is_digit(token.text.back()) || compared.contains(token.text) ||
                                 (is_syllable(next) && next.is_joined && token.text.size() == 1);
    if (token.is_formula || !token.subscript.empty() ||
        (looks_like_name && !is_article && !is_in_word)) {
      token.type = Type::name;
    }
  }
}

bool mentions(const std::vector<Statement::Paragraph>& paragraphs, std::string_view meaning) {
  const std::vector<std::string_view> listed = cues().words_for(meaning);
  return std::ranges::any_of(paragraphs, [&](const Statement::Paragraph& paragraph) {
    const std::string text = without_spaces(lowercase(paragraph.text));
    return std::ranges::any_of(listed, [&](std::string_view words) {
      return text.find(without_spaces(std::string(words))) != std::string::npos;
    });
  });
}

}  // namespace refute::inference::prose
