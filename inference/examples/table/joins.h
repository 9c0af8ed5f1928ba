#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "inference/examples/table/table.h"

namespace refute::inference {

// One of the numbers in tokens such as 12:30, 2024-02-29 or 9:05PM.
struct JoinedPart {
  Value low = 0;
  Value high = 0;
  std::size_t width = 0;  // that zeros pad it to; 0 if they do not
  std::string_view mark;  // before it, unless it is the first
};

struct Joins {
  std::vector<JoinedPart> parts;
  std::set<std::string_view> endings;  // the letters after the last part, if there are any
};

// Empty unless all the column's tokens have the same marks, between numbers that print back as they
// stand. A lone number counts if it is padded to two digits, as in a time written with spaces.
std::optional<Joins> joins_of(const Column& column);

}  // namespace refute::inference
