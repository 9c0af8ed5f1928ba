#include "format/geometry/point.h"

#include <bit>
#include <cstdlib>
#include <numeric>

#include "format/checks/first_repeat.h"

namespace refute::format {
namespace {

// The same for all vectors on one line: equal fractions of exact doubles round alike.
Value slope_bits(Point vector) {
  constexpr Value kExactInDouble = Value{1} << 53;
  if (vector.x == 0 || vector.y == 0) return vector.x == 0 ? 1 : 0;
  if (std::abs(vector.x) > kExactInDouble || std::abs(vector.y) > kExactInDouble) {
    const Value divisor = std::gcd(vector.x, vector.y);
    vector = {vector.x / divisor, vector.y / divisor};
  }
  return std::bit_cast<Value>(static_cast<double>(vector.y) / static_cast<double>(vector.x));
}

}  // namespace

std::optional<IndexPair> pair_in_line_with(Point pivot, std::span<const Point> points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (points[i] == pivot) return IndexPair{i, i};
  }
  const auto hash = [&](std::size_t i) { return mix_hash(0, slope_bits(points[i] - pivot)); };
  const auto in_line = [&](std::size_t i, std::size_t j) {
    return turn(pivot, points[i], points[j]) == 0;
  };
  const std::optional<std::size_t> second = first_repeat(points.size(), hash, in_line);
  if (!second) return std::nullopt;
  std::size_t first = 0;
  while (!in_line(first, *second)) ++first;
  return IndexPair{first, *second};
}

}  // namespace refute::format
