#pragma once

#include "generators/geometry/canvas.h"

// Points that differ, and of which no three are on one line.
namespace refute::generators {

// How many scattered_points can fit, or `enough` if that is less. No more than twice as many exist.
std::size_t most_scattered(Point room, std::size_t enough);

// Empty if there is no room.
Points scattered_points(std::size_t count, Point room, Dice& dice);

// Replaces the points that are in line with earlier ones, and adds more up to `count`, from within
// `size` of `corner`. False if it found too few.
bool scatter(Points& points, std::size_t count, Point corner, Point size, Dice& dice);

}  // namespace refute::generators
