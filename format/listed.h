#pragma once

#include <optional>
#include <span>

#include "format/bounds.h"

// The numbers of a field that has Field::listed ones. `current` is what they are evaluated on.
namespace refute::format {

// An empty range if either end cannot be computed.
Range current_bounds(const ListedRange& listed, std::span<const Value> current);

// The least and the greatest listed number within `range`; empty if there is none.
Range listed_within(const Field& field, Range range, std::span<const Value> current);

// Also true of a field that lists nothing.
inline bool holds_listed(const Field& field, Range range, std::span<const Value> current) {
  if (field.listed.empty()) return true;
  const Range found = listed_within(field, range, current);
  return found.low <= found.high;
}

// The next listed number within `bounds` on the way from `value` to zero, or else the other way.
// `value` itself if there is none.
Value nearest_listed(const Field& field, Value value, Range bounds, std::span<const Value> current);

// The same for any field, and quick for a value that needs no change.
inline Value round_to_listed(const Field& field, Value value, Range bounds,
                             std::span<const Value> current) {
  return holds_listed(field, {value, value}, current)
             ? value
             : nearest_listed(field, value, bounds, current);
}

}  // namespace refute::format
