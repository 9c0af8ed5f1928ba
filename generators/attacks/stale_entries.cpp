// Dijkstra's algorithm without its check for stale entries scans a vertex's edges once for every
// time that its distance fell.
#include <numeric>

#include "generators/attacks/parts/networks.h"

namespace refute::generators {
namespace {

// Each vertex of a path finds a shorter way to a hub, which has all the other edges.
Network often_improved_hub(const NetworkDemand& demand, Dice& dice) {
  const auto [light, heavy] = demand.weights;
  const Value hub =
      std::min({demand.edges / 4, demand.vertices / 2, (heavy - light) / (light + 1)});
  Network network;
  for (Value vertex = 0; vertex < hub; ++vertex) {
    network.push_back({vertex, hub, light + (hub - vertex) * (light + 1)});
    if (vertex + 1 < hub) network.push_back({vertex, vertex + 1, light});
  }
  std::vector<Value> neighbours(static_cast<std::size_t>(demand.vertices));
  std::iota(neighbours.begin(), neighbours.end(), 0);
  const Value spare = demand.edges - std::ssize(network) - (demand.vertices - hub - 1);
  const Value back = demand.two_ways ? std::clamp<Value>(spare, 0, hub) : 0;
  std::erase_if(neighbours, [&](Value vertex) { return vertex == hub || vertex < hub - back; });
  dice.shuffle(neighbours);  // so that the scan misses the cache
  for (const Value vertex : neighbours) network.push_back({hub, vertex, heavy});
  add_heavy_arcs(network, hub + 1, demand);
  return network;
}

}  // namespace

Hacks stale_entry_hacks(const Plan& plan, const Clues& clues) {
  constexpr Value kLeastWeightRatio = 100;  // a distance falls no more often than half of that
  const Hack hack{"often improved hub",
                  "This graph puts one vertex of high degree into Dijkstra's heap many times: skip "
                  "a popped entry whose distance is greater than the best known.",
                  names_a_heap(clues)};
  return network_hacks(plan, {{hack, kLeastWeightRatio, often_improved_hub}});
}

}  // namespace refute::generators
