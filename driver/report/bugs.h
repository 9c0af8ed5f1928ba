#pragma once

#include <cstddef>
#include <vector>

#include "driver/campaign/results.h"

namespace refute::report {

// Solutions that seem to share one bug. Both are indices into Verdicts::solutions.
struct Bug {
  std::vector<std::size_t> members;
  std::size_t example = 0;  // the member with the smallest failing input
};

// Groups the solutions that fail the same shrunk cases, judging by the cases that both of a pair
// were run on; the verdict and stored cases decide where no shrunk one does. Every solution with a
// failing input has one bug. Bugs that fail the run come first, and then the larger.
std::vector<Bug> group_by_bug(const campaign::Verdicts& verdicts);

// For each solution, the number of its bug, from 1.
std::vector<std::optional<std::size_t>> bug_numbers(const campaign::Verdicts& verdicts,
                                                    const std::vector<Bug>& bugs);

bool has_failing_input(const campaign::SolutionResult& result);

// Shorter first, and then in the order of their bytes.
bool is_smaller_input(const std::string& a, const std::string& b);

}  // namespace refute::report
