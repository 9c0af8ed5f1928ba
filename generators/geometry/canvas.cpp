#include "generators/geometry/canvas.h"

#include <cmath>

namespace refute::generators {
namespace {

enum class SideLength { tight, little, any, most };

Value side_between(SideLength length, Value least, Value most, Dice& dice) {
  const Range range{least, most};
  switch (length) {
    case SideLength::tight: return least;
    case SideLength::little: return uniform(dice, {least, clamp_to(range, 3 * Wide{least} + 4)});
    case SideLength::any: return above(least, dice.logarithmic(span_of(range)));
    case SideLength::most: break;
  }
  return most;
}

}  // namespace

Point pick_size(Point least, Point room, Dice& dice) {
  using enum SideLength;
  // Degenerate cases need tiny figures, and overflow needs huge ones.
  constexpr Weighted<SideLength> kOdds[] = {
      {SideLength::tight, 2}, {little, 5}, {any, 3}, {most, 6}};
  constexpr std::size_t kThinOneIn = 4;
  const SideLength width = pick_weighted(kOdds, dice);
  const SideLength height = dice.one_in(kThinOneIn) ? pick_weighted(kOdds, dice) : width;
  return {side_between(width, least.x, room.x, dice), side_between(height, least.y, room.y, dice)};
}

Point size_holding(Wide count, Point room) {
  const auto across = [&](Value side, Value most) {
    return clamp_to({1, most}, (count - 1) / (side + 1));
  };
  const Value square =
      clamp_to({1, room.y}, static_cast<Value>(std::sqrt(static_cast<double>(count))));
  const Value width = across(square, room.x);
  return {width, across(width, room.y)};
}

Point any_point(Point size, Dice& dice) {
  constexpr std::size_t kBorderOneIn = 8;
  const auto up_to = [&](Value most) {
    return dice.one_in(kBorderOneIn) ? most * uniform(dice, {0, 1}) : uniform(dice, {0, most});
  };
  return {up_to(size.x), up_to(size.y)};
}

std::vector<Value> rising_numbers(std::size_t count, Value most, Dice& dice) {
  std::vector<Value> numbers(count);
  for (Value& number : numbers) number = uniform(dice, {0, most - std::ssize(numbers) + 1});
  std::ranges::sort(numbers);
  for (std::size_t i = 0; i < count; ++i) numbers[i] += static_cast<Value>(i);
  return numbers;
}

Points different_points(std::size_t count, Point size, Dice& dice) {
  constexpr Wide kSparse = 4;  // lattice points for each one drawn: then few draws are repeats
  Points points;
  if (lattice_points(size) <= kSparse * count) {
    for (const Value cell :
         rising_numbers(count, static_cast<Value>(lattice_points(size)) - 1, dice))
      points.push_back({cell / (size.y + 1), cell % (size.y + 1)});
  }
  while (points.size() < count) {
    const auto known = std::ssize(points);
    while (points.size() < count) points.push_back(any_point(size, dice));
    std::sort(points.begin() + known, points.end());
    std::inplace_merge(points.begin(), points.begin() + known, points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
  }
  return points;
}

Point move_to_origin(Points& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [bottom, top] = std::ranges::minmax(points, {}, &Point::y);
  const Point corner{left.x, bottom.y};
  for (Point& point : points) point = point - corner;
  return Point{right.x, top.y} - corner;
}

void place_within(Points& points, Range x, Range y, Dice& dice) {
  const Point size = move_to_origin(points);
  const std::size_t where = dice.below(6);
  for (const auto axis : {&Point::x, &Point::y}) {
    const Range range = axis == &Point::x ? x : y;
    const Range starts{range.low, range.high - size.*axis};
    const Value choices[] = {0,
                             0,
                             -(size.*axis) / 2,
                             uniform(dice, {-(size.*axis), 0}),
                             dice.one_in(2) ? starts.low : starts.high,
                             uniform(dice, starts)};
    const Value start = clamp_to(starts, choices[where]);
    const bool mirrored = dice.one_in(2);
    for (Point& point : points)
      point.*axis = start + (mirrored ? size.*axis - point.*axis : point.*axis);
  }
}

}  // namespace refute::generators
