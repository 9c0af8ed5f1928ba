#include "generators/rules/bipartition.h"

#include "format/constraints/graph.h"

namespace refute::generators {

Bipartition::Bipartition(const std::vector<Edge>& edges, std::size_t vertices,
                         std::size_t least_pairs, Dice& dice)
    : side_(vertices) {
  format::Sides sides(vertices);
  for (const Edge edge : edges) sides.separate(edge.from, edge.to);
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
    const std::size_t place = sides.place_of(vertex);
    side_[vertex] = place / 2 == vertex ? dice.one_in(2) : side_[place / 2] != (place % 2 == 1);
    members_[side_[vertex] ? 1 : 0].push_back(static_cast<Value>(vertex));
  }
  std::vector<Value>& larger = members_[members_[0].size() < members_[1].size() ? 1 : 0];
  while (pairs() < least_pairs && 2 * larger.size() > vertices + 1) {
    std::swap(larger[dice.below(larger.size())], larger.back());
    move(larger.back());
  }
}

void Bipartition::move(Value vertex) {
  std::vector<Value>& old = members_[side_[vertex] ? 1 : 0];
  *std::find(old.rbegin(), old.rend(), vertex) = old.back();
  old.pop_back();
  side_[vertex].flip();
  members_[side_[vertex] ? 1 : 0].push_back(vertex);
}

}  // namespace refute::generators
