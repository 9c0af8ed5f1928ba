#pragma once

#include "format/geometry/point.h"
#include "generators/ranges.h"

// Figures are drawn from (0, 0) up to a far corner, called their size, and moved into place later.
namespace refute::generators {

using format::Point;
using format::Points;

inline Point transposed(Point point) { return {point.y, point.x}; }
inline bool fits_in(Point size, Point room) { return size.x <= room.x && size.y <= room.y; }
inline Wide lattice_points(Point size) { return (Wide{size.x} + 1) * (Wide{size.y} + 1); }

// From `least` to `room` along each axis: tiny, huge, thin or in between.
Point pick_size(Point least, Point room, Dice& dice);

// A size with at least `count` lattice points and sides of at least 1, as square as `room` allows.
Point size_holding(Wide count, Point room);

// Now and then on the border.
Point any_point(Point size, Dice& dice);

// `count` different numbers from 0 to `most`, in order.
std::vector<Value> rising_numbers(std::size_t count, Value most, Dice& dice);

// `count` different points, in order. There must be that many.
Points different_points(std::size_t count, Point size, Dice& dice);

// Moves the points to where their least coordinates are 0, and returns their size.
Point move_to_origin(Points& points);

// Mirrors the points or not, and moves them to somewhere in the ranges, which can hold them.
void place_within(Points& points, Range x, Range y, Dice& dice);

}  // namespace refute::generators
