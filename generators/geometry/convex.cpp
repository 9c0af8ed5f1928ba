#include "generators/geometry/convex.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <queue>

namespace refute::generators {
namespace {

// A polygon whose opposite sides are equal is as wide and high as one side of each pair add up to.
// So the most corners come from the shortest directions, which the Stern-Brocot tree gives in
// order. Up to `count` of them, none pointing downwards.
Points shortest_directions(std::size_t count, Point room) {
  if (room.x < 1 || room.y < 1) return {};
  struct Gap {
    double length;  // of the sum of its ends, as a share of the room
    Point low;
    Point high;

    bool operator<(const Gap& other) const {
      return length != other.length ? length > other.length : low < other.low;
    }
  };
  std::priority_queue<Gap> gaps;
  const auto add_gap = [&](Point low, Point high) {
    const Point sum = low + high;
    gaps.push({static_cast<double>(sum.x) / static_cast<double>(room.x) +
                   static_cast<double>(sum.y) / static_cast<double>(room.y),
               low, high});
  };
  Points directions{{1, 0}, {0, 1}};
  Point left = room - Point{1, 1};
  add_gap(directions[0], directions[1]);
  while (!gaps.empty() && directions.size() < count) {
    const Gap gap = gaps.top();
    gaps.pop();
    const Point middle = gap.low + gap.high;
    if (!fits_in(middle, left)) continue;
    for (const Value sign : {1, -1}) {
      if (!fits_in(middle, left) || directions.size() == count) break;
      directions.push_back({sign * middle.x, middle.y});
      left = left - middle;
    }
    add_gap(gap.low, middle);
    add_gap(middle, gap.high);
  }
  return directions;
}

// Lays the vectors, which add up to nothing, end to end by their angle.
Points polygon_of_sides(Points sides) {
  std::erase(sides, Point{});
  const auto rightward =
      std::partition(sides.begin(), sides.end(), [](Point side) { return side < Point{}; });
  const auto by_angle = [](Point a, Point b) { return format::cross(a, b) > 0; };
  std::stable_sort(sides.begin(), rightward, by_angle);
  std::stable_sort(rightward, sides.end(), by_angle);
  Points corners;
  Point reached;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    reached = reached + sides[i];
    if (format::cross(sides[i], sides[(i + 1) % sides.size()]) != 0) corners.push_back(reached);
  }
  return corners;
}

Points tight_polygon(std::size_t least_corners, Point room) {
  Points sides = shortest_directions((least_corners + 1) / 2, room);
  for (std::size_t i = sides.size(); i-- > 0;) sides.push_back(Point{} - sides[i]);
  return polygon_of_sides(std::move(sides));
}

// Valtr's method: each coordinate goes out by one chain of steps and returns by another.
Points polygon_of_random_sides(std::size_t count, Point size, Dice& dice) {
  Points sides(count);
  for (const auto axis : {&Point::x, &Point::y}) {
    std::vector<Value> stops(count - 2);
    for (Value& stop : stops) stop = uniform(dice, {0, size.*axis});
    std::ranges::sort(stops);
    stops.insert(stops.end(), 2, size.*axis);
    Value out = 0;
    Value back = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const bool outward = i + 2 < count ? dice.one_in(2) : i + 2 == count;
      sides[i].*axis = outward ? stops[i] - std::exchange(out, stops[i])
                               : std::exchange(back, stops[i]) - stops[i];
    }
    dice.shuffle(sides);
  }
  return polygon_of_sides(std::move(sides));
}

// All round it, or along a part that a long side closes.
Points polygon_on_ellipse(std::size_t count, Point size, Dice& dice) {
  const double arc = 2 * std::numbers::pi * (dice.one_in(2) ? 1 : dice.fraction());
  const double start = dice.one_in(2) ? 0 : 2 * std::numbers::pi * dice.fraction();
  const auto along = [](Value side, double wave) {
    return clamp_to({0, side}, std::llround(static_cast<double>(side) * (1 + wave) / 2));
  };
  Points points(count);
  for (std::size_t i = 0; i < count; ++i) {
    const double angle = start + arc * static_cast<double>(i) / static_cast<double>(count);
    points[i] = {along(size.x, std::cos(angle)), along(size.y, std::sin(angle))};
  }
  return convex_hull(std::move(points));
}

Points hull_of_random_points(std::size_t count, Point size, Dice& dice) {
  Points points(count + dice.logarithmic(count * count));
  for (Point& point : points) point = any_point(size, dice);
  return convex_hull(std::move(points));
}

// Shears keep the area, so the result is long and thin, with angles that rounding would miss.
void shear_towards(Points& points, Point size, Dice& dice) {
  for (const bool sideways : {true, false}) {
    const auto moved = sideways ? &Point::x : &Point::y;
    const auto fixed = sideways ? &Point::y : &Point::x;
    const Point now = move_to_origin(points);
    const Value most = (size.*moved - now.*moved) / now.*fixed;
    const Value factor = dice.one_in(2) ? most : above(0, dice.logarithmic(most));
    for (Point& point : points) point.*moved += factor * point.*fixed;
  }
}

// A tight polygon has sides along both axes, which take up what whole factors leave.
void stretch_to(Points& points, Point size) {
  const Point now = move_to_origin(points);
  for (const auto axis : {&Point::x, &Point::y}) {
    const auto across = axis == &Point::x ? &Point::y : &Point::x;
    const std::size_t count = points.size();
    std::vector<std::size_t> flats;
    for (std::size_t i = 0; i < count; ++i) {
      points[i].*axis *= size.*axis / now.*axis;
      if (points[i].*across == points[(i + 1) % count].*across) flats.push_back(i);
    }
    const Value forward = points[flats[0] + 1].*axis > points[flats[0]].*axis ? 1 : -1;
    for (std::size_t i = flats[0] + 1; i <= flats[1]; ++i)
      points[i].*axis += forward * (size.*axis % now.*axis);
  }
}

// In order, and each as likely as another.
void keep_some(Points& points, std::size_t count, Dice& dice) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (dice.below(points.size() - i) < count - kept) points[kept++] = points[i];
  }
  points.resize(count);
}

}  // namespace

Points convex_hull(Points points) {
  std::stable_sort(points.begin(), points.end());
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;
  Points hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t fixed = hull.size() + 1;
    for (const Point point : points) {
      while (hull.size() > fixed && format::turn(hull[hull.size() - 2], hull.back(), point) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

std::size_t most_corners(Point room, std::size_t enough) {
  // A square of side s holds about 3.5 s^(2/3).
  const Wide side = std::min(room.x, room.y);
  if (enough < (std::size_t{1} << 32) && side * side >= Wide{enough} * enough * enough)
    return enough;
  return std::min(enough, 2 * shortest_directions((enough + 1) / 2, room).size());
}

Points convex_polygon(std::size_t count, Point room, Dice& dice) {
  constexpr std::size_t kFewCorners = 12;  // the hull of random points seldom has more
  constexpr int kTriesForFew = 4;
  const bool few = count <= kFewCorners;
  const std::size_t spare = dice.one_in(2) ? 0 : dice.up_to(count / 4 + 2);
  Points polygon = tight_polygon(count + spare, room);
  if (polygon.size() < count) return {};
  const Point size = pick_size(move_to_origin(polygon), room, dice);
  Points drawn;
  for (int tries = few ? kTriesForFew : 1; tries > 0 && drawn.size() < count; --tries) {
    const std::size_t way = dice.below(few ? 12 : 6);
    if (way < 2) break;
    drawn = way < 4   ? polygon_of_random_sides(count + count / 8 + spare, size, dice)
            : way < 6 ? polygon_on_ellipse(count + spare, size, dice)
                      : hull_of_random_points(count, size, dice);
  }
  if (drawn.size() >= count) {
    polygon = std::move(drawn);
  } else if (dice.one_in(3)) {
    shear_towards(polygon, size, dice);
  } else {
    stretch_to(polygon, size);
  }
  keep_some(polygon, count, dice);
  return polygon;
}

Points spanning_polygon(std::size_t count, Point room, Dice& dice) {
  Points polygon = tight_polygon(count, room);
  if (polygon.size() < count) return {};
  stretch_to(polygon, room);
  keep_some(polygon, count, dice);
  return polygon;
}

Points convex_polygon_with_flats(std::size_t count, Point room, Dice& dice) {
  const std::size_t wanted = 3 + dice.logarithmic(count - 3);
  const auto factor = static_cast<Value>((count + wanted - 1) / wanted);
  Points corners = convex_polygon(wanted, {room.x / factor, room.y / factor}, dice);
  if (corners.empty()) {
    const auto half = static_cast<Value>(count + 1) / 2;
    const Value width = uniform(dice, cut_to({1, room.x}, half - room.y, half - 1));
    corners = {{0, 0}, {width, 0}, {width, half - width}, {0, half - width}};
    corners.resize(std::min(count, corners.size()));
  } else {
    move_to_origin(corners);
    for (Point& corner : corners) corner = {corner.x * factor, corner.y * factor};
  }
  const auto side_after = [&](std::size_t i) {
    return corners[(i + 1) % corners.size()] - corners[i];
  };
  const auto slots_of = [&](Point side) {
    return std::min(std::gcd(side.x, side.y) - 1, kGreatestValue / std::ssize(corners));
  };
  Value slots = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) slots += slots_of(side_after(i));
  const std::vector<Value> taken = rising_numbers(count - corners.size(), slots - 1, dice);
  Points polygon;
  auto next = taken.begin();
  Value passed = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point side = side_after(i);
    const Value parts = std::gcd(side.x, side.y);
    const Value first = std::exchange(passed, passed + slots_of(side));
    polygon.push_back(corners[i]);
    for (; next != taken.end() && *next < passed; ++next) {
      const Value steps = *next - first + 1;
      polygon.push_back(corners[i] + Point{side.x / parts * steps, side.y / parts * steps});
    }
  }
  return polygon;
}

}  // namespace refute::generators
