#pragma once

#include <span>

#include "format/expression.h"

namespace refute::inference {

using format::Value;

// What holds of every graph observed so far.
struct GraphFacts {
  bool has_tree_size = true;  // one edge fewer than vertices
  bool connected = true;
  bool loopless = true;
  bool no_repeated_edge = true;
  bool no_repeated_arc = true;
  bool forest = true;
  bool no_directed_cycle = true;
  bool ascending = true;
  bool descending = true;
  // About how many edges would have been repeats if drawn at random, in all the graphs together.
  double expected_repeats = 0;

  // Every end must be one of the vertices, however those are numbered.
  void observe(std::span<const Value> tails, std::span<const Value> heads, Value vertices);
};

}  // namespace refute::inference
