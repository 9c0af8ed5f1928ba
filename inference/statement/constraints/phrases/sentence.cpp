#include "inference/statement/constraints/phrases/sentence.h"

#include <algorithm>
#include <array>
#include <utility>

#include "support/text.h"
#include "support/utf8.h"

namespace refute::inference::clauses {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::array<Spelling, 20> kSigns{{
    {"...", "..."}, {"..", "..."}, {"…", "..."}, {"<=", "<="}, {">=", ">="},
    {"!=", "!="},   {"==", "="},   {"=>", "=>"}, {"->", "=>"}, {"≤", "<="},
    {"≥", ">="},    {"≠", "!="},   {"×", "*"},   {"·", "*"},   {"−", "-"},
    {"–", "-"},     {"’", "'"},    {"∈", "in"},  {"⇒", "=>"},  {"→", "=>"},
}};
constexpr std::array<Spelling, 6> kQuotes{
    {{"`", "`"}, {"\"", "\""}, {"'", "'"}, {"«", "»"}, {"“", "”"}, {"‘", "’"}}};
// Anything longer between quotation marks is speech, or two marks that are no pair.
constexpr std::size_t kLongestQuotation = 70;

// The bytes of the Latin or Cyrillic letter that `text` starts with.
std::size_t letter_size(std::string_view text) {
  if (text.empty()) return 0;
  const Utf8Character first = take_character(text);
  const char32_t code = first.code.value_or(0);
  const bool is_letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') ||
                         (code >= 0xC0 && code < 0x500 && code != U'×');
  return is_letter ? first.bytes.size() : 0;
}

std::size_t count_digits(std::string_view text) {
  return std::ranges::find_if_not(text, is_digit) - text.begin();
}

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text) {}

  std::vector<Token> run() && {
    while (at_ < text_.size()) {
      if (is_space(text_[at_])) {
        follows_space_ = true;
        ++at_;
      } else if (text_[at_] == '$' && (formula_ != 0 || rest().find('$', 1) != rest().npos)) {
        formula_ = formula_ == 0 ? ++formulas_ : 0;
        ++at_;
      } else if (at_joining_hyphen()) {
        ++at_;
      } else if (!take_code() && !take_number() && !take_word()) {
        take_sign();
      }
    }
    return std::move(tokens_);
  }

 private:
  std::string_view rest(std::size_t skipped = 0) const {
    return text_.substr(std::min(at_ + skipped, text_.size()));
  }

  void add(Token::Type type, std::string text, std::size_t size) {
    std::string folded = type == Token::Type::code ? "" : lowercase(text);
    tokens_.push_back(
        {type, std::move(text), std::move(folded), formula_, follows_space_, at_, at_ + size});
    at_ += size;
    follows_space_ = false;
  }

  bool at_joining_hyphen() const {
    return text_[at_] == '-' && formula_ == 0 && !follows_space_ && !tokens_.empty() &&
           letter_size(rest(1)) > 0 && letter_size(rest(2)) > 0;
  }

  bool take_code() {
    const bool ends_word =
        !follows_space_ && !tokens_.empty() && tokens_.back().type != Token::Type::sign;
    for (const auto& [open, close] : kQuotes) {
      if (!rest().starts_with(open) || (ends_word && open == "'")) continue;
      const std::string_view after = rest(open.size()).substr(0, kLongestQuotation);
      const std::size_t size = after.find(close, 1);
      if (size == after.npos) continue;
      std::string_view code = after.substr(0, size);
      while (code.size() > 2 && code.front() == code.back() &&
             std::string_view("`$'\"").find(code.front()) != code.npos) {
        code = code.substr(1, code.size() - 2);
      }
      add(Token::Type::code, std::string(code), open.size() + size + close.size());
      return true;
    }
    return false;
  }

  bool take_number() {
    std::size_t size = count_digits(rest());
    if (size == 0) return false;
    std::string digits(rest().substr(0, size));
    // Thousands that markup has parted: `$1$ $000$`.
    if (size == 3 && digits[0] == '0' && !tokens_.empty() &&
        tokens_.back().type == Token::Type::number) {
      tokens_.back().folded = tokens_.back().text += digits;
      tokens_.back().formula = formula_;
      at_ += size;
      return true;
    }
    // `100,200` is a list, unless it is a bound.
    const bool is_bound = !tokens_.empty() && tokens_.back().text.starts_with('<');
    while (count_digits(rest(size + 1)) == 3 && (rest()[size] == ',' || rest()[size] == ' ') &&
           (rest()[size + 1] == '0' || (is_bound && !rest(size + 4).starts_with(" <")))) {
      digits += rest(size + 1).substr(0, 3);
      size += 4;
    }
    for (const char mark : {'.', 'e'}) {
      const std::size_t more = rest(size).starts_with(mark) ? count_digits(rest(size + 1)) : 0;
      if (more == 0) continue;
      digits += rest(size).substr(0, more + 1);
      size += more + 1;
    }
    add(Token::Type::number, std::move(digits), size);
    return true;
  }

  bool take_word() {
    std::size_t size = 0;
    while (const std::size_t more = letter_size(rest(size))) size += more;
    if (size == 0) return false;
    while (formula_ != 0 && rest(size).starts_with('\'')) ++size;
    add(Token::Type::word, std::string(rest().substr(0, size)), size);
    return true;
  }

  void take_sign() {
    for (const auto& [written, meant] : kSigns) {
      if (rest().starts_with(written)) {
        return add(Token::Type::sign, std::string(meant), written.size());
      }
    }
    std::string_view text = rest();
    const Utf8Character first = take_character(text);
    const char32_t code = first.code.value_or(0);
    add(code >= U'가' && code <= U'힣' ? Token::Type::word : Token::Type::sign,
        std::string(first.bytes), first.bytes.size());
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int formula_ = 0, formulas_ = 0;
  bool follows_space_ = false;
  std::vector<Token> tokens_;
};

// A point after a space is the character itself, as in a paste's "consists of . and #".
bool is_full_stop(const std::vector<Token>& tokens, std::size_t at) {
  if (tokens[at].folded != "." || at == 0) return false;
  const bool is_last = at + 1 == tokens.size();
  const Token& before = tokens[at - 1];
  if (tokens[at].follows_space && before.type == Token::Type::word && before.formula == 0) {
    return false;
  }
  const bool is_abbreviation =
      (at >= 2 && tokens[at - 2].folded == "." && (before.text == "e" || before.text == "g")) ||
      (before.text == "i" && before.formula == 0 && at + 2 < tokens.size() &&
       tokens[at + 1].text == "e" && tokens[at + 2].folded == ".");
  return is_last ||
         (!is_abbreviation && (tokens[at + 1].follows_space || tokens[at + 1].text.size() > 1));
}

// Bounds that follow a full stop belong to the sentence before them, and not to the next.
bool is_bracketed_bound(const Sentence& sentence, const Token& next) {
  const std::vector<Token>& tokens = sentence.tokens;
  return tokens[0].folded == "(" && tokens.back().folded == ")" && next.follows_space &&
         next.type == Token::Type::word && (next.text[0] < 'a' || next.text[0] > 'z') &&
         std::ranges::any_of(tokens, &Token::is_relation);
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) { return Tokenizer(text).run(); }

std::vector<Sentence> split_sentences(std::string_view paragraph, std::size_t position) {
  const std::vector<Token> tokens = tokenize(paragraph);
  std::vector<Sentence> sentences;
  Sentence current;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    depth += (tokens[at].folded == "(") - (tokens[at].folded == ")" && depth > 0);
    const bool stops = depth == 0 && is_full_stop(tokens, at);
    if (!stops) {
      Token& token = current.tokens.emplace_back(tokens[at]);
      token.begin += position;
      token.end += position;
    }
    const bool is_last = at + 1 == tokens.size();
    if (!stops && !is_last && !(depth == 0 && is_bracketed_bound(current, tokens[at + 1])))
      continue;
    const std::size_t end = is_last ? paragraph.size() : tokens[at].end;
    current.words = trim(paragraph.substr(begin, end - begin));
    std::erase(current.words, '$');
    begin = end;
    if (!current.tokens.empty()) sentences.push_back(std::move(current));
    current = {};
  }
  return sentences;
}

}  // namespace refute::inference::clauses
