#pragma once

#include <vector>

#include "format/format.h"
#include "support/dice.h"

namespace refute::generators {

// Where the copies of a pattern's elements go: a b a b a b, or a a a b b b.
enum class Placement { tile, stretch };

// What becomes of a number from one copy to the next. The examples tile 1 3 2 three times. Copies
// that rise or fall share a value, which chains those of a tree or graph, unless the field is
// distinct.
enum class Numbering {
  same,     // 1 3 2  1 3 2  1 3 2; an index moves with its count: 1 9 5  1 9 5  1 9 5
  rising,   // 1 3 2  3 5 4  5 7 6
  falling,  // 5 7 6  3 5 4  1 3 2
  apart,    // 1 3 2  4 6 5  7 9 8
};

enum class Counting {
  largest,
  in_proportion,  // to the last count that was made largest
  same,
};

// How one field grows. Each kind of field reads the parts that apply to it.
struct FieldRecipe {
  Placement placement = Placement::tile;
  Numbering numbering = Numbering::same;
  Counting counting = Counting::largest;
};

// How a small input, the pattern, is made into one of any size.
struct Recipe {
  std::vector<FieldRecipe> fields;
  std::vector<Placement> rounds;  // for each block
};

// The fields of one block mostly grow alike, as the two ends of an edge must.
Recipe pick_recipe(const format::Format& format, Dice& dice);

// Draws the way of one field anew, or that of a whole block.
void vary_recipe(Recipe& recipe, const format::Format& format, Dice& dice);

}  // namespace refute::generators
