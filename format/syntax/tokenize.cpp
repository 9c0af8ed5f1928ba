#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "format/spelling.h"
#include "format/syntax/tokens.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

constexpr int kTabWidth = 4;
// No-break, thin, narrow and zero-width spaces, and what surrounds or spaces a formula in LaTeX.
constexpr std::string_view kTypesetSpaces[] = {"\u00a0", "\u2009", "\u202f", "\u200b", "$", "\\,"};
constexpr std::string_view kSuperscriptDigits[] = {"⁰", "¹", "²", "³", "⁴",
                                                   "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr std::string_view kSuperscriptMinus = "⁻";

using Spelling = std::pair<std::string_view, std::string_view>;
// Longer symbols and their usual spellings. The last few are what statements are typeset with.
constexpr Spelling kSpellings[] = {
    {"..", ".."},   {"<=", "<="},    {">=", ">="},    {"==", "=="},    {"!=", "!="},
    {"=", "=="},    {"**", "^"},     {"&&", "and"},   {"||", "or"},    {"!", "not"},
    {"≤", "<="},    {"≥", ">="},     {"≠", "!="},     {"−", "-"},      {"×", "*"},
    {"·", "*"},     {"⋅", "*"},      {"∗", "*"},      {"⩽", "<="},     {"⩾", ">="},
    {"≦", "<="},    {"≧", ">="},     {"–", "-"},      {"…", ".."},     {"⋯", ".."},
    {"∈", "in"},    {"\\leq", "<="}, {"\\le", "<="},  {"\\geq", ">="}, {"\\ge", ">="},
    {"\\lt", "<"},  {"\\gt", ">"},   {"\\neq", "!="}, {"\\ne", "!="},  {"\\times", "*"},
    {"\\cdot", "*"}};
constexpr std::string_view kOneCharacterSymbols = "()[]{},.:|+-*/%^<>~";

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

class LineTokenizer {
 public:
  LineTokenizer(const Format& format, std::string_view text, int number,
                std::set<std::string>& names)
      : format_(format), text_(text), number_(number), names_(names) {}

  SourceLine run() {
    SourceLine line{skip_spaces()};
    while (!rest().empty() && peek() != '#') {
      start_ = next_;
      Token token = take_token();
      token.where = here();
      const bool is_base = token.kind != Token::Kind::symbol || token.is(")");
      line.tokens.push_back(std::move(token));
      if (is_base) take_superscript(line.tokens);
      round_braces(line.tokens);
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

  // Its length in bytes, or 0.
  std::size_t typeset_space() const {
    for (const std::string_view space : kTypesetSpaces) {
      if (rest().starts_with(space)) return space.size();
    }
    return 0;
  }

  std::optional<std::size_t> superscript_digit() const {
    for (std::size_t digit = 0; digit < std::size(kSuperscriptDigits); ++digit) {
      if (rest().starts_with(kSuperscriptDigits[digit])) return digit;
    }
    return std::nullopt;
  }

  bool at_superscript() const {
    return superscript_digit() || rest().starts_with(kSuperscriptMinus);
  }

  // 10⁵ is 10^5.
  void take_superscript(std::vector<Token>& tokens) {
    if (!at_superscript()) return;
    start_ = next_;
    const bool negative = rest().starts_with(kSuperscriptMinus);
    if (negative) next_ += kSuperscriptMinus.size();
    std::string digits;
    while (const std::optional<std::size_t> digit = superscript_digit()) {
      digits += static_cast<char>('0' + *digit);
      next_ += kSuperscriptDigits[*digit].size();
    }
    tokens.push_back({Token::Kind::symbol, "^", here()});
    if (negative) tokens.push_back({Token::Kind::symbol, "-", here()});
    if (!digits.empty()) tokens.push_back({Token::Kind::number, digits, here()});
  }

  // 10^{18} is 10^(18).
  void round_braces(std::vector<Token>& tokens) {
    Token& last = tokens.back();
    if (last.is("{") && tokens.size() > 1 && tokens[tokens.size() - 2].is("^")) {
      last.text = "(";
      ++open_exponents_;
    } else if (last.is("}") && open_exponents_ > 0) {
      last.text = ")";
      --open_exponents_;
    }
  }

  // Returns their width.
  int skip_spaces() {
    int width = 0;
    while (is_space(peek()) || typeset_space() > 0) {
      width += peek() == '\t' ? kTabWidth - width % kTabWidth : 1;
      next_ += is_space(peek()) ? 1 : typeset_space();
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
           (is_letter(peek()) && long_symbol() == nullptr && typeset_space() == 0);
  }

  // n² is a power once there is an n, and otherwise a name.
  Token take_name() {
    while (at_name_character() && !(at_superscript() && names_.contains(taken()))) ++next_;
    names_.insert(taken());
    return {Token::Kind::name, taken()};
  }

  // As in 200_000, or between thousands as they are typeset.
  bool separates_digits() const {
    if (peek() == '_' || peek() == '\'') return is_digit(peek(1));
    const std::size_t space = typeset_space();
    return space > 0 && is_digit(peek(space)) && is_digit(peek(space + 1)) &&
           is_digit(peek(space + 2)) && !is_digit(peek(space + 3));
  }

  void skip_digits() {
    while (is_digit(peek()) || separates_digits()) {
      next_ += std::max<std::size_t>(1, typeset_space());
    }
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
    if (at_name_character() && !at_superscript()) {
      const std::string name = take_name().text.substr(number.size());
      refuse(format_, here(), "to multiply, write {} * {}", number, name);
    }
    std::erase_if(number, [](char c) {
      return !is_digit(c) && std::string_view(".eE+-").find(c) == std::string_view::npos;
    });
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
  std::set<std::string>& names_;  // all so far, also of earlier lines
  std::size_t open_exponents_ = 0;
  std::size_t start_ = 0;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<SourceLine> tokenize(const Format& format) {
  std::vector<SourceLine> lines;
  int number = 0;
  std::set<std::string> names;
  for (const std::string_view text : split_lines(format.source)) {
    SourceLine line = LineTokenizer(format, text, ++number, names).run();
    if (!line.tokens.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace refute::format::syntax
