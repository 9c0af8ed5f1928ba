#pragma once

#include <span>

#include "generators/ranges.h"

// Runs that overlap themselves or each other, as string algorithms need and chance never gives.
namespace refute::generators {

enum class Similarity {
  fibonacci,
  morphic,   // what grows from one letter when each is replaced by a short word, over and over
  bordered,  // copies of its own prefixes, and letters between them
  nested_palindrome,
  flawed_period,
};

Similarity pick_similarity(Dice& dice);

// Fills `values` with `letters`, of which there are at least two.
void fill_self_similar(std::span<Value> values, Similarity similarity,
                       std::span<const Value> letters, Dice& dice);

// The same in place, with the first two or three different values for letters.
void make_self_similar(std::span<Value> values, Dice& dice);

// Fills `values` from `source`, which lies elsewhere and is not empty: with a part, a rotation, the
// reverse or a shuffle of it, or with overlapping copies where it is shorter; perhaps one edit
// away.
void cut_from(std::span<const Value> source, std::span<Value> values, Dice& dice);

}  // namespace refute::generators
