#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "generators/building/strategy.h"

namespace refute::generators {

struct EdgeDemands {
  const format::Graph& graph;
  Value last_vertex = 0;
  std::function<bool(Edge)> permits;  // may be empty
  std::optional<Value> source;        // of the graph, counted from 0
  std::optional<Value> target;
};

// Turns or replaces few of the edges, so that they meet the demands. False if it found no way.
bool correct_edges(std::vector<Edge>& edges, const EdgeDemands& demands, Dice& dice);

}  // namespace refute::generators
