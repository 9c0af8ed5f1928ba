#pragma once

#include <span>
#include <vector>

#include "format/format.h"

// What can be said about a format's values without looking at an input.
namespace refute::format {

// Both ends included.
struct Range {
  Value low = 0;
  Value high = 0;

  bool operator==(const Range&) const = default;
};

// Holds every value that `expr` takes while each field stays in its range, and perhaps more.
Range range_of(const Expr& expr, std::span<const Range> ranges);

// For each field, the widest range that it can take. Constraints are not considered.
std::vector<Range> declared_ranges(const Format& format);

// For each field, whether the length of an array or of a repeat mentions it. Never a position.
std::vector<bool> count_fields(const Format& format);

}  // namespace refute::format
