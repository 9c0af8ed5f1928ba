#pragma once

#include <cstddef>

#include "support/dice.h"

namespace refute::generators {

// How the size of a bag, or the depth of brackets, changes from the start of a run to its end.
enum class Profile {
  as_drawn,  // left to the values that were wished for
  random_walk,
  grow,
  drain,
  alternate,
  grow_then_drain,
  plateau,  // grows, alternates, then drains
};

// Which value of a bag is used.
enum class Pick { any, latest, oldest, mixed };

// How a bag, or a string of brackets, is filled and emptied.
struct FillStyle {
  Profile profile = Profile::as_drawn;
  Pick pick = Pick::any;
  // Of the values put in, those that are or were in the bag; of the symbols, those that are no
  // brackets. 0 for none.
  std::size_t special_one_in = 0;
};

FillStyle pick_fill_style(Dice& dice);

// 1 to grow, -1 to drain or 0 for no preference, after `done` of `total` steps, the latest of
// which went in direction `last`.
int next_direction(Profile profile, std::size_t done, std::size_t total, int last, Dice& dice);

}  // namespace refute::generators
