#pragma once

#include <optional>
#include <string>

#include "format/input.h"

namespace refute::format {

// A Violation whose line and column have not been looked up.
struct Fault {
  std::string message;
  std::optional<Cell> place;
};

// The first broken constraint of an input whose lengths and bounds are right.
std::optional<Fault> find_broken_constraint(const Format& format, const Input& input);

}  // namespace refute::format
