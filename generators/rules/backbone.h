#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "generators/rules/bipartition.h"
#include "generators/rules/edge_corrector.h"

// A backbone is a set of edges that gives a graph the paths that it promises, whatever the others.
namespace refute::generators {

struct BackboneDemands {
  const EdgeDemands& graph;
  std::function<bool(Edge)> runs_right;
  std::span<const Value> ranks;  // by vertex, if edges must rise in them
  Bipartition* sides = nullptr;  // if there are any; a vertex may be moved
};

// Finds a backbone among the edges, turning or replacing as few as it can, and says of each edge
// whether it belongs. Empty if it found no way.
std::optional<std::vector<bool>> lay_backbone(std::vector<Edge>& edges,
                                              const BackboneDemands& demands, Dice& dice);

}  // namespace refute::generators
