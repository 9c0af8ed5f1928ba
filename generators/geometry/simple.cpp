#include "generators/geometry/simple.h"

#include <numeric>

#include "format/geometry/outline.h"
#include "generators/geometry/convex.h"

namespace refute::generators {
namespace {

using format::OutlineFlaw;
using format::turn;

// Each crossing that is undone costs a sweep, and a random order has about n log n to undo.
constexpr std::size_t kMostToUncross = 24;
// A fan has a vertex for about one lattice point in three, unless its room is very thin.
constexpr Wide kLatticePointsPerFanVertex = 4;
constexpr Value kLeastFanSide = 8;

// Out along the points below the line from the first to the last, and back along those above.
void join_in_two_chains(Points& points) {
  if (!std::ranges::is_sorted(points)) std::stable_sort(points.begin(), points.end());
  const auto side = [first = points.front(), last = points.back()](Point point) {
    return turn(first, last, point);
  };
  const bool any_above = std::ranges::any_of(points, [&](Point point) { return side(point) > 0; });
  const auto back = std::stable_partition(points.begin() + 1, points.end(), [&](Point point) {
    return any_above ? side(point) <= 0 : side(point) < 0;
  });
  std::reverse(back, points.end());
}

// By their angle round the middle of their size, and true if that sees all of the polygon.
bool join_as_star(Points& points, Point size) {
  const Point centre{size.x / 2, size.y / 2};
  const auto rightward = std::stable_partition(points.begin(), points.end(),
                                               [&](Point point) { return point < centre; });
  const auto by_angle = [&](Point a, Point b) {
    return a == centre || b == centre ? a == centre && b != centre : turn(centre, a, b) > 0;
  };
  std::stable_sort(points.begin(), rightward, by_angle);
  std::stable_sort(rightward, points.end(), by_angle);
  Point before = points.back();
  return std::ranges::all_of(
      points, [&](Point point) { return turn(centre, std::exchange(before, point), point) > 0; });
}

// Cuts the points between two ends in two by a random line through a third, and so on. The parts
// cannot cross, and wind in every direction. Points on such a line may spoil it.
void join_by_cutting(Points& points, Dice& dice) {
  dice.shuffle(points);
  const Point first = points[0];
  const Point second = points[1];
  points.push_back(first);
  const auto rest = std::stable_partition(points.begin() + 2, points.end() - 1, [&](Point point) {
    return turn(first, second, point) < 0;
  });
  std::rotate(points.begin() + 1, points.begin() + 2, rest);
  std::vector<std::pair<Points::iterator, Points::iterator>> chains{{points.begin(), rest - 1},
                                                                    {rest - 1, points.end() - 1}};
  while (!chains.empty()) {
    const auto [from, to] = chains.back();
    chains.pop_back();
    if (to - from < 2) continue;
    const Point pivot = from[1];
    // The line passes between the two ends, or through the second if they are next to each other.
    const Point between = *from + Point{(to->x - from->x) / 2, (to->y - from->y) / 2};
    const int near_side =
        between == *from ? -turn(pivot, between, *to) : turn(pivot, between, *from);
    const auto far = std::stable_partition(
        from + 2, to, [&](Point point) { return turn(pivot, between, point) == near_side; });
    std::iter_swap(from + 1, far - 1);
    chains.emplace_back(from, far - 1);
    chains.emplace_back(far - 1, to);
  }
  points.pop_back();
}

Points polygon_through_points(std::size_t count, Point room, const format::Polygon& asked,
                              Dice& dice) {
  const Point size = pick_size(size_holding(count, room), room, dice);
  Points points = different_points(count, size, dice);
  const std::size_t way = dice.below(count <= kMostToUncross ? 8 : 5);
  bool is_simple = way == 4;
  if (way < 2) {
    is_simple = join_as_star(points, size);
  } else if (way < 4) {
    join_by_cutting(points, dice);
  } else if (way == 4) {
    join_in_two_chains(points);
  } else {
    dice.shuffle(points);
  }
  if (!is_simple) untangle(points);
  const bool may_be_flawed = asked.strictly || format::direction_of(points) == 0;
  return may_be_flawed && format::find_flaw(points, asked) ? Points{} : points;
}

// Bars side by side on one base: teeth, stairs or a skyline. An odd count slants the last.
Points comb(std::size_t count, Point room, Dice& dice) {
  const auto bars = static_cast<Value>(count - 1) / 2;
  if (!fits_in({bars, 2}, room)) return {};
  const Point size = pick_size({bars, 2}, room, dice);
  const std::vector<Value> xs = rising_numbers(bars + 1, size.x, dice);
  const std::size_t pattern = dice.below(size.y >= bars ? 4 : 3);
  std::vector<Value> heights(bars);
  if (pattern == 3) heights = rising_numbers(bars, size.y - 1, dice);
  for (Value bar = 0; bar < bars && pattern < 3; ++bar) {
    heights[bar] = pattern < 2 ? bar % 2 * (size.y - 1) : uniform(dice, {0, size.y - 1});
    if (bar > 0 && heights[bar] == heights[bar - 1]) heights[bar] = (heights[bar] + 1) % size.y;
  }
  Points polygon{{xs[0], 0}};
  for (Value bar = 0; bar < bars; ++bar) {
    polygon.insert(polygon.end(), {{xs[bar], heights[bar] + 1}, {xs[bar + 1], heights[bar] + 1}});
  }
  polygon.resize(count - 1);
  polygon.push_back({xs[bars], 0});
  return polygon;
}

// A corridor with right angles, out along one wall and back along the other.
Points spiral(std::size_t count, Point room, Dice& dice) {
  constexpr Point kHeadings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  constexpr Point kOuterCorners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  const std::size_t bends = (count + 1) / 2;
  Points polygon(2 * bends);
  Point cell;
  for (std::size_t bend = 0; bend < bends; ++bend) {
    const Point outer = kOuterCorners[bend % 4];
    Point inner = Point{1, 1} - outer;
    if (bend == 0 || (bend + 1 == bends && bend % 2 == 1)) inner.x = outer.x;
    if (bend + 1 == bends && bend % 2 == 0) inner.y = outer.y;
    polygon[bend] = cell + outer;
    polygon[2 * bends - 1 - bend] = cell + inner;
    const auto length = static_cast<Value>(bend / 2 + 1) * 2;
    cell = cell + Point{kHeadings[bend % 4].x * length, kHeadings[bend % 4].y * length};
  }
  if (count % 2 == 1) polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(bends));
  const Point least = move_to_origin(polygon);
  if (!fits_in(least, room)) return {};
  const Point size = pick_size(least, room, dice);
  const std::vector<Value> xs = rising_numbers(least.x + 1, size.x, dice);
  const std::vector<Value> ys = rising_numbers(least.y + 1, size.y, dice);
  for (Point& point : polygon) point = {xs[point.x], ys[point.y]};
  return polygon;
}

// One vertex in each direction from a corner of the room, less those that would make no angle.
Points fan(std::size_t count, Point room) {
  const Wide wanted = std::max<Wide>(kLatticePointsPerFanVertex * count,
                                     lattice_points({kLeastFanSide, kLeastFanSide}));
  const Point size = size_holding(wanted, room);
  Points directions;
  for (Value x = 0; x <= size.x; ++x) {
    for (Value y = 0; y <= size.y; ++y) {
      if (std::gcd(x, y) == 1) directions.push_back({x, y});
    }
  }
  std::ranges::sort(directions, [](Point a, Point b) { return format::cross(a, b) > 0; });
  Points polygon{{0, 0}};
  for (std::size_t i = 0; i < directions.size() && polygon.size() < count; ++i) {
    if (polygon.size() > 1 && turn(polygon[polygon.size() - 2], polygon.back(), directions[i]) == 0)
      polygon.pop_back();
    polygon.push_back(directions[i]);
  }
  return polygon.size() == count ? polygon : Points{};
}

// Each of the ways above draws along x.
template <class Draw>
Points either_way(Point room, bool upright, const Draw& draw) {
  Points polygon = draw(upright ? transposed(room) : room);
  if (upright) std::ranges::transform(polygon, polygon.begin(), transposed);
  return polygon;
}

}  // namespace

std::size_t most_vertices(Point room, bool strictly, std::size_t enough) {
  const auto [narrow, wide] = std::minmax(room.x, room.y);
  if (narrow < 1) return 0;
  Wide most = lattice_points(room);
  if (strictly) {
    most = narrow < kLeastFanSide ? 0 : most / kLatticePointsPerFanVertex;
    most = std::max(most, narrow < 2 ? 4 : 2 * Wide{wide} + 2);  // a comb
  }
  return static_cast<std::size_t>(std::min<Wide>(most, enough));
}

Points simple_polygon(std::size_t count, Point room, bool strictly, Dice& dice) {
  constexpr int kTries = 6;  // a way may lack the room, or draw points that are on one line
  format::Polygon asked;
  asked.strictly = strictly;
  if (most_vertices(room, strictly, count) < count) return {};
  const auto draw_comb = [&](Point turned) { return comb(count, turned, dice); };
  for (int attempt = 0; attempt < kTries; ++attempt) {
    Points polygon = either_way(room, dice.one_in(2), [&](Point turned) {
      switch (dice.below(8)) {
        case 0: return draw_comb(turned);
        case 1: return spiral(count, turned, dice);
        case 2: return convex_polygon(count, turned, dice);
        default: return polygon_through_points(count, turned, asked, dice);
      }
    });
    if (!polygon.empty()) return polygon;
  }
  Points polygon = either_way(room, room.y > room.x, draw_comb);
  if (polygon.empty() && strictly) polygon = fan(count, room);
  if (polygon.empty() && strictly) return convex_polygon(count, room, dice);
  if (polygon.empty()) untangle(polygon = different_points(count, size_holding(count, room), dice));
  return polygon;
}

void untangle(Points& points) {
  if (points.size() < 3) return;
  const std::size_t tries = points.size() <= kMostToUncross ? points.size() * points.size() : 1;
  for (std::size_t attempt = 0; attempt < tries; ++attempt) {
    const std::optional<OutlineFlaw> flaw = format::find_flaw(points, {});
    if (!flaw || flaw->kind == OutlineFlaw::Kind::repeated) return;
    if (flaw->kind != OutlineFlaw::Kind::touches) break;
    const std::span crossed =
        std::span(points).subspan(flaw->other + 1, flaw->vertex - flaw->other);
    std::ranges::reverse(crossed);
  }
  join_in_two_chains(points);
}

}  // namespace refute::generators
