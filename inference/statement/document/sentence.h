#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute::document {

// A sentence, to be compared with the phrases of words/judging.txt.
class Sentence {
 public:
  explicit Sentence(std::string_view text);

  const std::string& text() const { return text_; }
  const std::vector<std::string>& words() const { return words_; }

  // Whether it has one of the phrases with that meaning.
  bool says(std::string_view meaning) const;

 private:
  std::string text_;
  std::vector<std::string> words_;
};

std::vector<Sentence> sentences_of(std::string_view paragraph);

}  // namespace refute::document
