#pragma once

#include <string>
#include <vector>

#include "inference/statement/constraints/phrases/formula.h"

namespace refute::inference::clauses {

enum class Section { story, input, constraints };

// What the phrase table makes of one sentence.
struct Reading {
  Section section = Section::constraints;
  std::string words;
  Terms facts;
  std::vector<std::string> names;    // the words in it that may be variables
  std::vector<std::string> codes;    // what it has between backticks or quotes
  std::vector<std::string> numbers;  // those whose meaning it explains
  std::size_t begin = 0, end = 0;    // positions, as in an Origin
  bool introduces = false;           // it describes the next values of the input
  bool is_whole = true;              // no part that might constrain the input was passed over
  bool is_binding = true;            // a fact that does not fit the layout leaves it over
};

Reading read_sentence(const Sentence& sentence, Section section, const NameTest& is_name);

}  // namespace refute::inference::clauses
