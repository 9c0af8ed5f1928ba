#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace refute::inference::clauses {

struct Token {
  // A Korean syllable is a word of its own, so spaces and particles need no rule.
  enum class Type { word, number, sign, code };

  Type type = Type::sign;
  std::string text;
  std::string folded;  // in lower case; empty for code, which no word of a phrase matches
  int formula = 0;     // which pair of $ signs it stands between, or 0
  bool follows_space = false;
  std::size_t begin = 0, end = 0;

  bool is_relation() const {
    return type == Type::sign && (text[0] == '<' || text[0] == '>' || text == "!=");
  }
};

struct Sentence {
  std::string words;
  std::vector<Token> tokens;  // without the full stop
};

// The hyphen of "non-empty" or "i-th" is dropped, and `200,000` is one number.
std::vector<Token> tokenize(std::string_view text);

// The places of the tokens are counted from `position`, that of the paragraph.
std::vector<Sentence> split_sentences(std::string_view paragraph, std::size_t position = 0);

}  // namespace refute::inference::clauses
