#include "generators/geometry/scattered.h"

#include "format/limits.h"
#include "generators/geometry/convex.h"
#include "generators/shapes/factors.h"

namespace refute::generators {
namespace {

// The greatest prime that is no more than the lattice points along either side, or than `most`.
Value prime_within(Point room, Value most) {
  return prime_at_most(std::clamp<Value>(std::min(room.x, room.y) + 1, 2, most));
}

// A line meets a parabola modulo a prime at most twice.
Points modular_parabola(std::size_t count, Value prime, Dice& dice) {
  const Value a = uniform(dice, {1, prime - 1});
  const Value b = uniform(dice, {0, prime - 1});
  Points points;
  for (const Value x : rising_numbers(count, prime - 1, dice))
    points.push_back({x, (a * x + b) % prime * x % prime});
  return points;
}

}  // namespace

std::size_t most_scattered(Point room, std::size_t enough) {
  enough = std::min(enough, format::kMaxNoncollinearPoints);
  if (std::min(room.x, room.y) == 0) return std::min<std::size_t>(enough, room == Point{} ? 1 : 2);
  const auto on_parabola =
      static_cast<std::size_t>(prime_within(room, 2 * static_cast<Value>(enough) + 2));
  return on_parabola >= enough ? enough : std::max(on_parabola, most_corners(room, enough));
}

Points scattered_points(std::size_t count, Point room, Dice& dice) {
  const auto side = static_cast<Value>(count) / 2;
  const Point size = pick_size({std::min(side, room.x), std::min(side, room.y)}, room, dice);
  const Value prime = prime_within(room, 2 * static_cast<Value>(count));
  Points points;
  if (count >= 3 && dice.one_in(8)) points = convex_polygon(count, room, dice);
  if (points.empty() && !scatter(points, count, {}, size, dice) && count >= 3) {
    points = prime >= static_cast<Value>(count) ? modular_parabola(count, prime, dice)
                                                : convex_polygon(count, room, dice);
  }
  dice.shuffle(points);
  return points.size() == count ? points : Points{};
}

bool scatter(Points& points, std::size_t count, Point corner, Point size, Dice& dice) {
  constexpr int kMissesInARow = 16;  // by then the room is nearly full
  const Points wished = std::exchange(points, {});
  for (int misses = 0; points.size() < count && misses < kMissesInARow;) {
    const bool has_wish = misses == 0 && points.size() < wished.size();
    const Point point = has_wish ? wished[points.size()] : corner + any_point(size, dice);
    misses = format::pair_in_line_with(point, points) ? misses + 1 : 0;
    if (misses == 0) points.push_back(point);
  }
  return points.size() == count;
}

}  // namespace refute::generators
