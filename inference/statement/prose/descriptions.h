#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "inference/statement/prose/tokens.h"

namespace refute::inference::prose {

// A variable as the sentences write it.
struct Mention {
  enum class Form { plain, indexed, sequence };  // n, a_i, and a_1, ..., a_n
  enum class Weight {
    introduced,  // "contains two integers n and m"
    later,       // the same, but after a sentence that has introduced names
    referred,    // in a bound or an explanation
  };

  std::string stem;
  std::string fixed;  // the subscript that does not run: "1" of x_1 and of x_{i,1}
  Form form = Form::plain;
  Weight weight = Weight::referred;
  std::string first, last;  // of a sequence
  bool is_made_up = false;

  std::string spelling() const { return fixed.empty() ? stem : stem + "_" + fixed; }
};

Mention mention_of(const Token& token);

// What is said from one "the next line" to the next: as a rule, of one line or one run of lines.
struct Description {
  std::vector<Mention> names;  // in order, each once
  // Expressions: of "n - 1 lines", of "2n integers", and of "n characters" or "of length n".
  std::vector<std::string> line_counts, value_counts, lengths;
  std::set<std::string> mentioned;  // the spelling of every name, those in counts among them
  bool is_about_tests = false;
  bool is_about_text = false;
  bool names_a_line = false;
  std::size_t begin = 0;  // in Tokens::text
};

std::vector<Description> describe(const Tokens& tokens);

}  // namespace refute::inference::prose
