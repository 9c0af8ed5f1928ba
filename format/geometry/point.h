#pragma once

#include <compare>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "format/arithmetic.h"

// Exact geometry. Reals are scaled to integers, which changes no answer.
namespace refute::format {

// Differences then fit a Value, and their cross products a Wide.
constexpr Value kMaxCoordinate = 4'000'000'000'000'000'000;

struct Point {
  Value x = 0;
  Value y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated comparison with 0 for a pointer
  auto operator<=>(const Point&) const = default;
};

using Points = std::vector<Point>;

inline Wide cross(Point a, Point b) { return Wide{a.x} * b.y - Wide{a.y} * b.x; }

// 1 if the way from a through b to c turns left, -1 if right, 0 if they are on one line.
inline int turn(Point a, Point b, Point c) {
  const Wide area = cross(b - a, c - a);
  return area > 0 ? 1 : area < 0 ? -1 : 0;
}

// At that vertex of a polygon.
inline int turn_at(std::span<const Point> outline, std::size_t at) {
  return turn(outline[(at == 0 ? outline.size() : at) - 1], outline[at],
              outline[at + 1 == outline.size() ? 0 : at + 1]);
}

inline Points points_of(std::span<const Value> xs, std::span<const Value> ys) {
  Points points(xs.size());
  for (std::size_t i = 0; i < xs.size(); ++i) points[i] = {xs[i], ys[i]};
  return points;
}

using IndexPair = std::pair<std::size_t, std::size_t>;  // the lesser first

// Two of the points that are on one line with `pivot`. Both are the same if it equals `pivot`.
std::optional<IndexPair> pair_in_line_with(Point pivot, std::span<const Point> points);

}  // namespace refute::format
