#pragma once

#include <string>

#include "generators/building/progress.h"
#include "generators/scale.h"

namespace refute::generators {

// What a long integer looks like.
enum class LongShape {
  any_length,
  small,
  round,  // 100..0, 99..9 or a neighbour
  runs,   // of zeros and nines, through which a carry travels
  near_bound,
  type_limit,  // around 2^31, 2^63 and the like, or a constant of the programs
  echo,        // near an earlier long integer, or starting like it
  longest,
  longest_nines,
  greatest,
  least,
};

LongShape pick_long_shape(Dice& dice);

// The next value of `field`, within its present bounds and its ceiling. Unless these ask for more,
// it has at most `digits` digits, or as many as a built-in type holds.
std::string draw_long(Progress& progress, FieldId field, LongShape shape, Value digits,
                      const Scale& scale);

}  // namespace refute::generators
