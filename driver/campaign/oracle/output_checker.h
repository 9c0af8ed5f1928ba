#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "driver/campaign/execution/executor_pool.h"
#include "support/errors.h"

namespace refute::campaign {

// Says whether an output is as good as the answer. Threads may share it.
struct OutputChecker {
  checker::Comparison comparison;
  std::optional<ExternalProgram> program;  // takes the comparison's place

  bool accepts_any_output() const { return !program && comparison.several_answers; }

  // Empty if `actual` is right.
  std::optional<checker::Difference> difference(std::string_view input, std::string_view expected,
                                                std::string_view actual, Mode mode) const {
    if (accepts_any_output()) return std::nullopt;
    if (!program) return checker::compare(expected, actual, comparison);
    if (program->pool->seems_to_hang()) {
      throw HarnessError(
          "the checker " + program->pool->name() + " was still running when the time ran out",
          std::string(input));
    }
    return checker::run_checker(program->external, program->pool->executor(mode), input, expected,
                                actual);
  }
};

}  // namespace refute::campaign
