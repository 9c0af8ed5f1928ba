#pragma once

#include "generators/geometry/canvas.h"

namespace refute::generators {

// How many vertices simple_polygon can fit, or `enough` if that is less.
std::size_t most_vertices(Point room, bool strictly, std::size_t enough);

// A comb, a spiral, a star or one without a pattern, in either direction. `strictly` leaves no
// vertex on the line through its neighbours. Empty if there is no room.
Points simple_polygon(std::size_t count, Point room, bool strictly, Dice& dice);

// Orders the points as a simple polygon, unless they repeat or are all on one line. A few keep as
// much of their order as they can. Points that a convex polygon has as corners give that.
void untangle(Points& points);

}  // namespace refute::generators
