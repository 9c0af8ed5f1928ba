#pragma once

#include <cstddef>

#include "generators/shapes/extremes.h"
#include "generators/shapes/graphs.h"
#include "generators/shapes/profiles.h"
#include "generators/strategies/sizing.h"

namespace refute::generators {

enum class Level { highest, middle, lowest, random, prime, composite };

// How large a count is, beside the largest that it could be.
enum class CountLevel { largest, half, root, notable };

// A run of symbols. Indices go round the alphabet; -1 is its last symbol, kMiddleSymbol its middle.
struct Pattern {
  static constexpr int kMiddleSymbol = 1000;

  Extreme extreme = Extreme::random;
  int favourite = 0;
  int rival = 1;
};

// One way to make an input costly, for each sort of field.
struct WorstCase {
  Share tests = Share::least;
  Share counts = Share::even;
  bool dense_graph = false;  // few vertices for the edges
  CountLevel count_level = CountLevel::largest;
  // Of a string that could be cut from an earlier one, as a pattern is from its text.
  CountLevel pattern_length = CountLevel::largest;
  bool cut = false;    // an array is cut from an earlier one like it
  bool fresh = false;  // values take the styles of a fresh input
  Extreme numbers = Extreme::random;
  Level singles = Level::highest;  // numbers that stand alone, such as k
  bool wide_intervals = true;
  bool pairs_as_edges = true;  // those that may be a graph, though no constraint says so
  Pattern strings;
  Pattern grids;
  Pattern kinds;  // of line
  GraphShape graph;
};

// Nothing in it is shuffled, so it is the quickest to build.
constexpr std::size_t kOrderlyVariant = 1;

// The listed cases come first, the most telling at the front. Past them, each call gives another.
WorstCase worst_case_for(std::size_t variant, Dice& dice);

FillStyle worst_fill_style(std::size_t variant);

}  // namespace refute::generators
