#include "format/syntax/tokens.h"

#include <fmt/format.h>

#include <algorithm>

#include "format/parser.h"
#include "format/spelling.h"
#include "support/errors.h"

namespace refute::format::syntax {

void refuse(const Format& format, Location where, std::string_view message) {
  throw UsageError(diagnostic(format, where, message));
}

Location joined(Location first, Location last) {
  return {first.line, first.column, std::max(1, last.column + last.length - first.column)};
}

const Token& Tokens::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& Tokens::take() {
  const Token& token = peek();
  if (next_ + 1 < tokens_.size()) ++next_;
  return token;
}

bool Tokens::accept(std::string_view word) {
  if (!peek().is(word)) return false;
  take();
  return true;
}

void Tokens::expect(std::string_view word, std::string_view purpose) {
  if (!accept(word)) expected(fmt::format("'{}' {}", word, purpose));
}

const Token& Tokens::expect(Token::Kind kind, std::string_view what) {
  if (!at(kind)) expected(what);
  return take();
}

void Tokens::expect_end() {
  if (!at(Token::Kind::end)) expected("the end of the line");
}

void Tokens::expected(std::string_view what, std::string_view hint) const {
  const std::string found = at(Token::Kind::end)
                                ? "the end of the line"
                                : fmt::format("'{}'", source_text(format_, peek().where));
  refuse(format_, peek().where, "expected {}, found {}{}", what, found, hint);
}

Location Tokens::since(Location first) const {
  return joined(first, tokens_[next_ == 0 ? 0 : next_ - 1].where);
}

}  // namespace refute::format::syntax
