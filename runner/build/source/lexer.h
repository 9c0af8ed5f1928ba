#pragma once

#include <string_view>
#include <vector>

namespace refute::runner {

// How a language writes comments and strings.
enum class Syntax { c_like, python };

struct CodeToken {
  enum class Kind { word, number, string, comment, symbol };

  Kind kind;
  std::string_view text;  // a view into the source; a symbol is one byte; a string keeps its quotes
  int line;               // from 1

  bool is(std::string_view spelling) const { return text == spelling; }
  std::string_view unquoted() const;
};

// Splits source code just well enough to tell code from comments and strings. Accepts any text.
std::vector<CodeToken> tokenize(std::string_view source, Syntax syntax);

// The same without the comments.
std::vector<CodeToken> code_tokens(std::string_view source, Syntax syntax);

// Leaves out the lines of C's preprocessor.
std::vector<CodeToken> without_directives(const std::vector<CodeToken>& tokens);

// Whether the tokens from `start` on are spelt as `spellings`, in which "" matches any token.
bool spelt(const std::vector<CodeToken>& tokens, std::size_t start,
           std::initializer_list<std::string_view> spellings);

}  // namespace refute::runner
