#pragma once

#include <memory>
#include <string>

#include "generators/attacks/parts/texts.h"

namespace refute::generators {

// A number that stands alone is tried as the strings' length, as its least value, and as one more.
constexpr Value kParameterVariations = 3;

// How two colliding strings are laid out in an input.
struct TextLayout {
  enum class Meeting {
    by_field,    // as pattern and text, or as entry and query
    in_turn,     // as items of one list
    halves,      // of every string
    palindrome,  // one alone, which is the other backwards
  };

  Meeting meeting;
  // With common letters, so that a binary search on the length of a match is led to the false one.
  bool padded = false;
  bool backwards = false;
  Value variation = 0;  // picks the kind of line, and the numbers that stand alone

  // Of the input's strings, for a collision of that length.
  Value length_for(Value collision) const;
  std::string name() const;
};

// The most kinds that any line of the format has.
Value line_kinds_of(const Plan& plan);

// Wishes for the smallest input that holds the strings, with queries that aim at their ends.
std::unique_ptr<Strategy> text_strategy(Progress& progress, const Scale& scale, const Texts& texts,
                                        TextLayout layout, Differences differences);

}  // namespace refute::generators
