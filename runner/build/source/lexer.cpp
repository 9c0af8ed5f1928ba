#include "runner/build/source/lexer.h"

#include <algorithm>
#include <string>
#include <utility>

#include "support/text.h"

namespace refute::runner {
namespace {

bool is_word_byte(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == std::string_view::npos ? text.size() : at + closer.size();
}

// 0 for a quote that its line does not close, such as the mark of a Rust lifetime.
std::size_t quoted_length(std::string_view text) {
  const bool triple = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view quote = text.substr(0, triple ? 3 : 1);
  const bool spans_lines = triple || quote == "`";
  for (std::size_t i = quote.size(); i < text.size(); ++i) {
    if (text.substr(i).starts_with(quote)) return i + quote.size();
    if (text[i] == '\n' && !spans_lines) return 0;
    if (text[i] == '\\') ++i;
  }
  return 0;
}

// Of a C++ raw string, R"tag(...)tag", or 0.
std::size_t raw_string_length(std::string_view text) {
  constexpr std::size_t kMaxOpening = 19;  // the standard allows a tag of 16 characters
  if (!text.starts_with("R\"")) return 0;
  const std::size_t open = text.substr(0, kMaxOpening).find('(');
  if (open == std::string_view::npos) return 0;
  return length_through(text, ")" + std::string(text.substr(2, open - 2)) + '"', open);
}

std::size_t number_length(std::string_view text) {
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  std::size_t i = 1;
  for (; i < text.size(); ++i) {
    const char c = text[i];
    const char next = i + 1 < text.size() ? text[i + 1] : ' ';
    if (c == '.' && (next == '.' || text[i - 1] == '.')) break;  // a range, as in 0..10
    const bool separator = c == '\'' && is_word_byte(next);
    const bool exponent_sign =
        (c == '+' || c == '-') && !hexadecimal && (text[i - 1] == 'e' || text[i - 1] == 'E');
    if (!is_word_byte(c) && c != '.' && !separator && !exponent_sign) break;
  }
  return i;
}

std::pair<CodeToken::Kind, std::size_t> scan_token(std::string_view text, Syntax syntax) {
  using enum CodeToken::Kind;
  const char first = text.front();
  if (text.starts_with(syntax == Syntax::python ? "#" : "//")) {
    return {comment, std::min(text.find('\n'), text.size())};
  }
  if (syntax == Syntax::c_like) {
    if (text.starts_with("/*")) return {comment, length_through(text, "*/", 2)};
    if (const std::size_t length = raw_string_length(text)) return {string, length};
  }
  if (first == '"' || first == '\'' || first == '`') {
    if (const std::size_t length = quoted_length(text)) return {string, length};
  }
  if (is_digit(first)) return {number, number_length(text)};
  if (!is_word_byte(first)) return {symbol, 1};
  return {word, std::ranges::find_if_not(text, is_word_byte) - text.begin()};
}

}  // namespace

std::string_view CodeToken::unquoted() const { return text.substr(1, text.size() - 2); }

std::vector<CodeToken> tokenize(std::string_view source, Syntax syntax) {
  std::vector<CodeToken> tokens;
  int line = 1;
  while (!source.empty()) {
    std::string_view text = source.substr(0, 1);
    if (!is_space(source.front())) {
      const auto [kind, length] = scan_token(source, syntax);
      text = source.substr(0, length);
      tokens.push_back({kind, text, line});
    }
    line += static_cast<int>(std::ranges::count(text, '\n'));
    source.remove_prefix(text.size());
  }
  return tokens;
}

std::vector<CodeToken> code_tokens(std::string_view source, Syntax syntax) {
  std::vector<CodeToken> tokens = tokenize(source, syntax);
  std::erase_if(tokens,
                [](const CodeToken& token) { return token.kind == CodeToken::Kind::comment; });
  return tokens;
}

std::vector<CodeToken> without_directives(const std::vector<CodeToken>& tokens) {
  std::vector<CodeToken> code;
  int directive_line = 0;
  for (const CodeToken& token : tokens) {
    if (token.is("#")) directive_line = token.line;
    if (token.line != directive_line) {
      code.push_back(token);
    } else if (token.is("\\")) {
      ++directive_line;
    }
  }
  return code;
}

bool spelt(const std::vector<CodeToken>& tokens, std::size_t start,
           std::initializer_list<std::string_view> spellings) {
  if (start > tokens.size() || spellings.size() > tokens.size() - start) return false;
  return std::ranges::all_of(spellings, [&](std::string_view spelling) {
    const CodeToken& token = tokens[start++];
    return spelling.empty() || token.is(spelling);
  });
}

}  // namespace refute::runner
