#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/format.h"

namespace refute::format::syntax {

// Throws UsageError with a caret at `where`.
[[noreturn]] void refuse(const Format& format, Location where, std::string_view message);

template <class First, class... Rest>
[[noreturn]] void refuse(const Format& format, Location where,
                         fmt::format_string<const First&, const Rest&...> message,
                         const First& first, const Rest&... rest) {
  refuse(format, where, fmt::format(message, first, rest...));
}

// From the start of one to the end of the other, on one line.
Location joined(Location first, Location last);

struct Token {
  enum class Kind { name, number, string, symbol, end };

  Kind kind = Kind::end;
  std::string text;  // a string's without its quotes; a symbol's in its usual spelling
  Location where;

  // Whether it is that word or symbol; a string never is.
  bool is(std::string_view word) const { return kind != Kind::string && text == word; }
};

struct SourceLine {
  int indent = 0;
  std::vector<Token> tokens;  // at least one, and then one of Kind::end
};

// The lines of format.source that hold more than a comment.
std::vector<SourceLine> tokenize(const Format& format);

// Reads the tokens of one line. It never moves past the last.
class Tokens {
 public:
  Tokens(const Format& format, std::span<const Token> tokens) : format_(format), tokens_(tokens) {}

  const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool at(Token::Kind kind) const { return peek().kind == kind; }
  bool accept(std::string_view word);

  // `purpose` ends the message: "expected ')' PURPOSE, found ...".
  void expect(std::string_view word, std::string_view purpose);
  const Token& expect(Token::Kind kind, std::string_view what);
  void expect_end();
  [[noreturn]] void expected(std::string_view what, std::string_view hint = "") const;

  // From `first` to the token that was taken last.
  Location since(Location first) const;

 private:
  const Format& format_;
  std::span<const Token> tokens_;
  std::size_t next_ = 0;
};

}  // namespace refute::format::syntax
