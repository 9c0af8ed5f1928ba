#pragma once

#include "format/constraint.h"
#include "format/geometry/point.h"

namespace refute::format {

// Why some vertices, in order, are not the polygon that is asked for.
struct OutlineFlaw {
  enum class Kind {
    too_few,
    repeated,
    doubles_back,
    straight,
    touches,  // the edge after the vertex, and that after `other`
    dented,
    reversed,  // and otherwise flawless
  };

  Kind kind;
  std::size_t vertex = 0;
  std::size_t other = 0;
};

// In linear time for a convex polygon, and otherwise in O(n log n).
std::optional<OutlineFlaw> find_flaw(std::span<const Point> outline, const Polygon& polygon);

// Of a simple polygon: 1 for counter-clockwise, -1 for clockwise.
int direction_of(std::span<const Point> outline);

}  // namespace refute::format
