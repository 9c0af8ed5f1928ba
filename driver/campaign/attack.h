#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "checker/verdict.h"

namespace refute::campaign {

// What a hostile input was made to do.
struct Attack {
  std::string advice;                // one line for the report: the attack, and the usual cure
  std::vector<std::string> targets;  // the paths of the solutions that may have its weakness
  std::size_t least_bytes = 0;  // of an input that attacks the answer; 0 if it attacks the time

  // Whether a failure on the input, or on what it was shrunk to, plausibly comes from the attack. A
  // slow solution must have shown that it is not slow on every large input.
  bool explains(const std::string& solution, checker::Verdict verdict, std::size_t input_bytes,
                bool passed_full_size) const {
    if (std::ranges::find(targets, solution) == targets.end()) return false;
    const bool wrong = verdict == checker::Verdict::wrong_answer;
    if (least_bytes > 0) return wrong && input_bytes > least_bytes;
    // Deep recursion, or a heap that keeps growing, may end a run before the time does.
    constexpr std::size_t kLeastCostlyBytes = 2048;
    return !wrong && passed_full_size && input_bytes >= kLeastCostlyBytes;
  }
};

}  // namespace refute::campaign
