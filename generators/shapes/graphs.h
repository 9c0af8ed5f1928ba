#pragma once

#include <cstddef>
#include <vector>

#include "generators/building/strategy.h"

namespace refute::generators {

enum class TreeShape { random, path, star, deep, binary, caterpillar, broom, spider, hubs, none };

// How the edges beyond a spanning tree are laid.
enum class Filling {
  uniform,
  local,
  clique,
  bipartite,
  islands,
  hub,
  lattice,
  repeats,
  cycle,
  backward
};

enum class Turning { none, all, random };

struct GraphShape {
  TreeShape tree = TreeShape::random;
  Filling filling = Filling::uniform;
  bool relabelled = false;
  bool shuffled = false;
  Turning turning = Turning::none;  // unturned edges lead away from the root
};

GraphShape pick_graph_shape(Dice& dice);

// A sketch: it may have loops, repeated edges and cycles, or fall apart.
std::vector<Edge> sketch_graph(const GraphShape& shape, Value last_vertex, std::size_t count,
                               Dice& dice);

// For a vertex above 0, a lower one. `vertices` and `branching` are the same throughout a tree.
Value parent_in(TreeShape shape, Value vertex, Value vertices, Value branching, Dice& dice);

}  // namespace refute::generators
