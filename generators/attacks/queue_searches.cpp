// A search for shortest paths that does not take the nearest vertex first has to go over the graph
// again whenever a distance near the source falls.
#include <numeric>

#include "generators/attacks/parts/networks.h"

namespace refute::generators {
namespace {

// Each step of a path finds a shorter way to a gate, behind which most of the graph lies. Dead ends
// on both sides of a step are nearer than it, so "small label first" queues it behind the gate, in
// whichever order the edges are read. A far vertex keeps the mean high for "large label last".
Network path_beside_gate(const NetworkDemand& demand, Dice& dice) {
  constexpr Value kStepVertices = 3;
  const auto [light, heavy] = demand.weights;
  const Value steps = std::min(demand.vertices / 5, (heavy - light) / (light + 2));
  const Value gate = kStepVertices * steps;
  const Value hub = gate + 1;
  const Value far = demand.vertices - 1;
  Network network = {{0, far, heavy}};
  for (Value step = 0; step < steps; ++step) {
    const Value vertex = kStepVertices * step;
    network.push_back({vertex, vertex + 1, light});
    if (step + 1 < steps) network.push_back({vertex, vertex + kStepVertices, light + 1});
    network.push_back({vertex, vertex + 2, light});
    network.push_back({vertex, gate, light + (steps - step) * (light + 2)});
  }
  // The gate has one way on, so that stale entries for it cost Dijkstra's algorithm nothing.
  network.push_back({gate, hub, light});
  std::vector<Value> behind(static_cast<std::size_t>(far - hub));
  std::iota(behind.begin(), behind.end(), hub + 1);
  dice.shuffle(behind);  // so that the search misses the cache
  for (const Value vertex : behind) network.push_back({hub, vertex, light});
  add_heavy_arcs(network, hub + 1, demand);
  return network;
}

// A row of direct edges, each beside a detour that is a little shorter. It needs no great weights.
Network row_of_detours(const NetworkDemand& demand, Dice& /*dice*/) {
  constexpr Value kDetourEdges = 3;
  const Value light = demand.weights.low;
  Network network;
  for (Value vertex = 0; vertex + 1 < demand.vertices; ++vertex) {
    if (vertex % kDetourEdges == 0 && vertex + kDetourEdges < demand.vertices) {
      network.push_back({vertex, vertex + kDetourEdges, kDetourEdges * light + 1});
    }
    network.push_back({vertex, vertex + 1, light});
  }
  // The spare edges must be no short cuts, so they are as short-ranged as can be.
  const Value reach = demand.weights.high / light;
  for (Value gap = 2; gap < std::min(reach, demand.vertices); ++gap) {
    for (Value from = demand.vertices - 1 - gap; from >= 0; --from) {
      if (std::ssize(network) >= demand.edges) return network;
      if (gap != kDetourEdges || from % kDetourEdges != 0)
        network.push_back({from, from + gap, demand.weights.high});
    }
  }
  return network;
}

}  // namespace

Hacks queue_search_hacks(const Plan& plan, const Clues& clues) {
  const std::string advice =
      "This graph makes SPFA, or a heap in the wrong order, visit its vertices again and again: "
      "use Dijkstra's algorithm, and pop the least distance first.";
  const bool likely =
      names_a_heap(clues) || clues.has_part({"queue", "deque", "spfa", "bellman", "linkedlist"});
  return network_hacks(plan, {{{"path beside gate", advice, likely}, 100, path_beside_gate},
                              {{"row of detours", advice, likely}, 4, row_of_detours}});
}

}  // namespace refute::generators
