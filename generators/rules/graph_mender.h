#pragma once

#include <functional>
#include <vector>

#include "generators/building/source.h"

namespace refute::generators {

struct GraphDemands {
  Value last_vertex = 0;
  bool simple = false;
  bool connected = false;
  bool directed = false;
  bool acyclic = false;
  std::function<bool(Edge)> permits;  // may be empty
};

// Turns or replaces few of the edges, so that they meet the demands. False if it found no way.
bool mend_graph(std::vector<Edge>& edges, const GraphDemands& demands, Dice& dice);

}  // namespace refute::generators
