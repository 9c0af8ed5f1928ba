#pragma once

#include "generators/geometry/canvas.h"

namespace refute::generators {

// The corners, counter-clockwise.
Points convex_hull(Points points);

// How many corners convex_polygon can fit, or `enough` if that is less. On the smallest squares it
// is at most one below what is possible.
std::size_t most_corners(Point room, std::size_t enough);

// Strictly convex. Empty if there is no room.
Points convex_polygon(std::size_t count, Point room, Dice& dice);

// The same, but with no variety: it spans the room.
Points spanning_polygon(std::size_t count, Point room, Dice& dice);

// Convex, with vertices on its sides. There must be that many on the border of the room.
Points convex_polygon_with_flats(std::size_t count, Point room, Dice& dice);

}  // namespace refute::generators
