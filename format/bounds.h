#pragma once

#include <optional>
#include <span>
#include <vector>

#include "format/format.h"

// The ranges of a format's values.
namespace refute::format {

// Both ends included.
struct Range {
  Value low = 0;
  Value high = 0;

  bool operator==(const Range&) const = default;
};

// A field's bounds, given the latest values. An empty range if either cannot be computed.
inline Range current_bounds(const Field& field, std::span<const Value> current) {
  const std::optional<Value> low = evaluate(field.low, current);
  const std::optional<Value> high = evaluate(field.high, current);
  return low && high ? Range{*low, *high} : Range{1, 0};
}

// Holds every value that `expr` takes while each field stays in its range, and perhaps more.
Range range_of(const Expr& expr, std::span<const Range> ranges);

// Whether those values may not all fit in a Value.
bool may_overflow(const Expr& expr, std::span<const Range> ranges);

// The widest range that a field can take, given those of the fields before it.
Range declared_range(const Field& field, std::span<const Range> earlier);

// For each field, the widest range that it can take. Constraints are not considered.
std::vector<Range> declared_ranges(const Format& format);

// For each field, whether the length of an array or of a repeat mentions it. Never a position.
std::vector<bool> count_fields(const Format& format);

}  // namespace refute::format
