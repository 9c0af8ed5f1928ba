#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inference/statement/statement.h"

namespace refute::inference {

struct DerivedFormat {
  // Reads every sample. Each line carries, as a comment, the words that it came from.
  std::optional<std::string> source;
  // Constraints that were not understood and bounds that were guessed. `source` lists each as
  // "# not understood: WORDS".
  std::vector<std::string> left_over;
  std::string why_not;  // where there is no source
};

// `more_examples` are legal inputs beside the statement's samples.
DerivedFormat derive_format(const Statement& statement,
                            const std::vector<std::string>& more_examples = {});

}  // namespace refute::inference
