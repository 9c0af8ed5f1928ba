#include <algorithm>

#include "format/syntax/lines.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

// "a-z" would be three characters, which is never what was meant.
void refuse_dashed_range(const Format& format, const Token& string) {
  const std::string& text = string.text;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    const char from = text[i - 1];
    const char to = text[i + 1];
    const bool is_range = from < to && ((from >= 'a' && to <= 'z') || (from >= 'A' && to <= 'Z') ||
                                        (from >= '0' && to <= '9'));
    if (text[i] != '-' || !is_range) continue;
    refuse(format, string.where, R"(write a range as "{}".."{}"; for a dash itself, list it first)",
           from, to);
  }
}

std::string parse_alphabet_part(const Format& format, Tokens& tokens) {
  const Token& first = tokens.expect(Token::Kind::string, "characters in quotes");
  require_printable(format, first);
  if (!tokens.accept("..")) {
    refuse_dashed_range(format, first);
    return first.text;
  }
  const Token& last = tokens.expect(Token::Kind::string, "a character in quotes");
  require_printable(format, last);
  if (first.text.size() != 1 || last.text.size() != 1 || first.text > last.text) {
    refuse(format, tokens.since(first.where),
           R"(a range goes up from one character to another, as in "a".."z")");
  }
  std::string characters;
  for (char c = first.text[0]; c <= last.text[0]; ++c) characters += c;
  return characters;
}

// A comma before a plain string starts a literal token instead.
bool accept_further_part(Tokens& tokens) {
  if (tokens.peek().is(",")) {
    return tokens.peek(1).kind == Token::Kind::string && tokens.peek(2).is("..") &&
           tokens.accept(",");
  }
  if (tokens.peek().is("|") && tokens.peek(1).text.size() > 1) return false;
  return tokens.accept("+") || tokens.accept("|") || tokens.at(Token::Kind::string);
}

}  // namespace

void require_printable(const Format& format, const Token& string) {
  if (std::ranges::all_of(string.text, is_printable_ascii)) return;
  refuse(format, string.where, "an input can hold only printable ASCII characters");
}

std::string parse_alphabet(const Format& format, Tokens& tokens) {
  const Location start = tokens.peek().where;
  std::string alphabet;
  do {
    for (const char c : parse_alphabet_part(format, tokens)) {
      if (alphabet.find(c) == std::string::npos) alphabet += c;
    }
  } while (accept_further_part(tokens));
  if (alphabet.find_first_not_of(' ') == std::string::npos) {
    refuse(format, tokens.since(start), "list the characters that may appear, as in \"abc\"");
  }
  return alphabet;
}

}  // namespace refute::format::syntax
