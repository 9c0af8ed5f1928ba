#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "generators/planning/plan.h"

namespace refute::generators {

// What a few builds show about a format.
struct Feasibility {
  // 0, unless smaller sizes gave no input and nothing in the plan foresaw it.
  std::size_t least_size = 0;
  std::optional<std::string> warning;
};

// Takes a few builds for an ordinary format, and seconds at the most. Throws UsageError if it
// finds no input.
Feasibility check_feasibility(const Plan& plan);

}  // namespace refute::generators
