#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "inference/statement/statement.h"

namespace refute::inference::prose {

// What a phrase of cues.txt says about the layout.
enum class Role {
  none,
  line,
  order,  // of a line: "second", "next"
  then,   // what follows is further on in the input
  each_test,
  tests,
  values,      // "integers": a count may stand before it
  pieces,      // a counter, which stands right after a count
  characters,  // a count before it is the length of a string
  text,        // "string", "word"
  length,      // the length of a string follows
  position,    // "-th": what stands before it is no value
  up_to,
  conjunction,
  link,   // a name after it is referred to, not introduced
  owner,  // the same for a name before it
  function,
  condition,  // "if", which is also a link
};

struct Token {
  enum class Type { word, name, number, symbol, dots, end_of_sentence };

  Type type = Type::symbol;
  std::string text;       // of a name, without its subscript; of a number, in digits
  std::string subscript;  // without braces: "i,j"
  Role role = Role::none;
  bool is_joined = false;  // no space stands before it
  bool is_formula = false;
  bool is_code = false;
  bool starts_paragraph = false;
  int depth = 0;          // in parentheses
  std::size_t begin = 0;  // in Tokens::text

  bool is(std::string_view symbol) const { return type == Type::symbol && text == symbol; }
  bool refers() const { return role == Role::link || role == Role::condition; }
  bool is_comparison() const { return is("<") || is(">") || is("=") || is("!"); }
};

class Tokens {
 public:
  explicit Tokens(const std::vector<Statement::Paragraph>& paragraphs);

  std::size_t size() const { return tokens_.size(); }
  // The paragraphs, with a line feed after each.
  const std::string& text() const { return text_; }
  // The end of a sentence for any index outside the text, such as 0 - 1.
  const Token& operator[](std::size_t index) const;

 private:
  void split(std::string_view paragraph);
  void join_phrases();
  void find_names();

  std::string text_;
  std::vector<Token> tokens_;
};

// Whether the paragraphs have one of the phrases that cues.txt lists under `meaning`.
bool mentions(const std::vector<Statement::Paragraph>& paragraphs, std::string_view meaning);

}  // namespace refute::inference::prose
