#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace refute::inference {

// Where the sentences of an Input section describe a variable. A position counts the bytes of the
// section's paragraphs, with a line feed after each.
struct Origin {
  std::string stem;
  bool is_named = true;  // by the statement
  std::size_t begin = 0;
  std::string words;                 // from there up to the description of a later line
  std::vector<std::string> lengths;  // those of "n characters" or "of length 2n" in the words

  std::size_t end() const { return begin + words.size(); }
};

}  // namespace refute::inference
