#pragma once

#include <vector>

#include "format/input.h"

namespace refute::shrinker {

class IndexedInput;

// An element of a list, as IndexedInput::elements numbers them.
struct Element {
  std::size_t list = 0;
  std::size_t index = 0;
};

// The parts of an input that are legal only together.
struct Links {
  // `dependent` is erased when `source` is.
  struct Dependence {
    Element source;
    Element dependent;
  };

  struct BracketPair {
    const format::Brackets* brackets;
    format::Cell opening;
    format::Cell closing;
  };

  // `use` names the value that `origin` put into a bag.
  struct Copy {
    format::Cell origin;
    format::Cell use;
  };

  bool empty() const { return dependences.empty() && bracket_pairs.empty() && copies.empty(); }

  std::vector<Dependence> dependences;  // a dependent comes before its own dependents
  std::vector<BracketPair> bracket_pairs;
  std::vector<Copy> copies;  // in reading order
};

// Of a legal input.
Links find_links(const IndexedInput& indexed);

}  // namespace refute::shrinker
