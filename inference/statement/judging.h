#pragma once

#include <optional>
#include <string>

#include "inference/statement/statement.h"

namespace refute {

// What a statement says about how outputs are judged. Each `_words` is the sentence that said so.
struct Judging {
  std::optional<double> tolerance;  // absolute or relative
  bool ignores_case = false;
  bool has_several_answers = false;
  bool is_interactive = false;

  std::string tolerance_words;
  std::string ignores_case_words;
  std::string several_answers_words;
  std::string interactive_words;
};

Judging judging_of(const Statement& statement);

}  // namespace refute
