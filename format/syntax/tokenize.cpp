#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/spelling.h"
#include "format/syntax/tokens.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

constexpr int kTabWidth = 4;
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

using Spelling = std::pair<std::string_view, std::string_view>;
// Longer symbols and their usual spellings. The last few are what statements are typeset with.
constexpr Spelling kSpellings[] = {
    {"..", ".."}, {"<=", "<="},  {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"=", "=="},
    {"**", "^"},  {"&&", "and"}, {"||", "or"}, {"!", "not"}, {"≤", "<="},  {"≥", ">="},
    {"≠", "!="},  {"−", "-"},    {"×", "*"},   {"·", "*"},   {"⋅", "*"}};
constexpr std::string_view kOneCharacterSymbols = "()[]{},.:|+-*/%^<>";

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

class LineTokenizer {
 public:
  LineTokenizer(const Format& format, std::string_view text, int number)
      : format_(format), text_(text), number_(number) {}

  SourceLine run() {
    SourceLine line{skip_spaces()};
    while (!rest().empty() && peek() != '#') {
      start_ = next_;
      Token token = take_token();
      token.where = here();
      line.tokens.push_back(std::move(token));
      skip_spaces();
    }
    if (!line.tokens.empty()) {
      const Location last = line.tokens.back().where;
      line.tokens.push_back({.where = {number_, last.column + last.length}});
    }
    return line;
  }

 private:
  std::string_view rest() const { return text_.substr(next_); }
  std::string taken() const { return std::string(text_.substr(start_, next_ - start_)); }
  char peek(std::size_t ahead = 0) const { return ahead < rest().size() ? rest()[ahead] : '\0'; }

  Location here() const {
    return {number_, static_cast<int>(start_) + 1, static_cast<int>(next_ - start_)};
  }

  [[noreturn]] void refuse_next(std::size_t length, std::string_view message) {
    start_ = next_;
    next_ += length;
    refuse(format_, here(), message);
  }

  // Returns their width.
  int skip_spaces() {
    int width = 0;
    while (is_space(peek()) || rest().starts_with(kNoBreakSpace)) {
      width += peek() == '\t' ? kTabWidth - width % kTabWidth : 1;
      next_ += is_space(peek()) ? 1 : kNoBreakSpace.size();
    }
    return width;
  }

  const Spelling* long_symbol() const {
    const auto* found = std::ranges::find_if(
        kSpellings, [this](const auto& spelling) { return rest().starts_with(spelling.first); });
    return found == std::end(kSpellings) ? nullptr : found;
  }

  Token take_token() {
    refuse_lookalikes();
    if (const auto* symbol = long_symbol()) {
      next_ += symbol->first.size();
      return {Token::Kind::symbol, std::string(symbol->second)};
    }
    if (is_digit(peek())) return take_number();
    if (is_letter(peek())) return take_name();
    if (peek() == '"' || peek() == '\'') return take_string();
    if (kOneCharacterSymbols.find(peek()) == std::string_view::npos) {
      refuse_next(1, fmt::format("{} has no meaning here", quote(rest().substr(0, 1))));
    }
    ++next_;
    return {Token::Kind::symbol, taken()};
  }

  void refuse_lookalikes() {
    if (rest().starts_with("...")) refuse_next(3, "a range has two dots, as in 1..5");
    if (rest().starts_with("//")) refuse_next(2, "a comment starts with '#', and '/' divides");
    for (const std::string_view mark : {"“", "”", "‘", "’"}) {
      if (rest().starts_with(mark)) refuse_next(mark.size(), "use straight quotes, as in \"abc\"");
    }
  }

  bool at_name_character() const {
    return is_digit(peek()) ||
           (is_letter(peek()) && long_symbol() == nullptr && !rest().starts_with(kNoBreakSpace));
  }

  Token take_name() {
    while (at_name_character()) ++next_;
    return {Token::Kind::name, taken()};
  }

  void skip_digits() {
    while (is_digit(peek()) || ((peek() == '_' || peek() == '\'') && is_digit(peek(1)))) ++next_;
  }

  Token take_number() {
    skip_digits();
    if (peek() == '.' && is_digit(peek(1))) {
      ++next_;
      skip_digits();
    }
    const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek() == 'e' || peek() == 'E') && is_digit(peek(1 + sign))) {
      next_ += 1 + sign;
      skip_digits();
    }
    std::string number = taken();
    if (at_name_character()) {
      const std::string name = take_name().text.substr(number.size());
      refuse(format_, here(), "to multiply, write {} * {}", number, name);
    }
    std::erase_if(number, [](char c) { return c == '_' || c == '\''; });
    return {Token::Kind::number, number};
  }

  Token take_string() {
    const char mark = text_[next_++];
    std::string text;
    for (; !rest().empty() && peek() != mark; ++next_) {
      if (peek() == '\\' && (peek(1) == mark || peek(1) == '\\')) ++next_;
      text += peek();
    }
    if (rest().empty()) refuse(format_, here(), "this string has no closing {}", mark);
    ++next_;
    return {Token::Kind::string, text};
  }

  const Format& format_;
  std::string_view text_;
  int number_;
  std::size_t start_ = 0;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<SourceLine> tokenize(const Format& format) {
  std::vector<SourceLine> lines;
  int number = 0;
  for (const std::string_view text : split_lines(format.source)) {
    SourceLine line = LineTokenizer(format, text, ++number).run();
    if (!line.tokens.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace refute::format::syntax
