#pragma once

#include <array>
#include <vector>

#include "generators/building/strategy.h"

namespace refute::generators {

// The two sides of a bipartite graph.
class Bipartition {
 public:
  // Separates the ends of all the edges if it can, and otherwise favours the early ones. Then it
  // evens the sides out until there are `least_pairs`.
  Bipartition(const std::vector<Edge>& edges, std::size_t vertices, std::size_t least_pairs,
              Dice& dice);

  bool separates(Edge edge) const { return side_[edge.from] != side_[edge.to]; }
  const std::vector<Value>& opposite(Value vertex) const { return members_[side_[vertex] ? 0 : 1]; }
  std::size_t pairs() const { return members_[0].size() * members_[1].size(); }

  // To the other side.
  void move(Value vertex);

 private:
  std::vector<bool> side_;
  std::array<std::vector<Value>, 2> members_;
};

}  // namespace refute::generators
