#pragma once

#include <functional>
#include <vector>

#include "generators/attacks/hack.h"
#include "generators/building/strategy.h"

// Puts a graph with chosen weights into the edge list of any format.
namespace refute::generators {

struct NetworkDemand {
  Value vertices = 0;  // at most two for every three edges
  Value edges = 0;
  Range weights;          // positive
  bool two_ways = false;  // an edge may lead back beside another
};

struct Arc {
  Value from = 0;
  Value to = 0;
  Value weight = 0;
};

// Vertex 0 is the source and reaches all others; the last is among the farthest. Arcs lead to
// higher vertices, and no two join the same pair, unless the demand allows it. So a network works
// whether or not the problem's edges have directions. Edges that it leaves unused are filled in.
using Network = std::vector<Arc>;

// Adds arcs of the greatest weight between near vertices from `first` on, until there are enough.
void add_heavy_arcs(Network& network, Value first, const NetworkDemand& demand);

struct NetworkAttack {
  Hack hack;                 // but for its strategy
  Value least_weight_ratio;  // of the greatest weight to the least, below which it does no harm
  std::function<Network(const NetworkDemand&, Dice&)> network;
};

// For the first long list of weighted edges. Where no constraint calls it a graph, it may as well
// be one of range updates, and only likely attacks are made.
Hacks network_hacks(const Plan& plan, const std::vector<NetworkAttack>& attacks);

// Whether the source has a priority queue.
bool names_a_heap(const Clues& clues);

}  // namespace refute::generators
