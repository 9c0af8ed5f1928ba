#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "format/arithmetic.h"
#include "support/disjoint_sets.h"

// Questions about the edges from[i] to[i], for checking a Graph and for inferring one.
namespace refute::format {

using Vertex = std::uint32_t;

// The edges, with vertices numbered from 0. Where there are far more vertices than edges, those
// that no edge touches are left out, so that memory follows the size of the input.
struct NumberedEdges {
  std::size_t vertices = 0;
  std::vector<std::pair<Vertex, Vertex>> edges;
  Value first = 0;
  std::optional<std::vector<Value>> touched;  // in order, if the others are left out

  std::optional<Vertex> number_of(Value label) const;
};

// Puts vertices on two sides, as far as the edges so far decide them.
class Sides {
 public:
  explicit Sides(std::size_t vertices) : claims_(2 * vertices) {}

  // False, and nothing changes, if they must be on one side.
  bool separate(std::size_t a, std::size_t b) {
    if (claims_.find(2 * a) == claims_.find(2 * b)) return false;
    if (claims_.join(2 * a, 2 * b + 1)) claims_.join(2 * a + 1, 2 * b);
    return true;
  }

  // Twice the least vertex of its component, plus 1 if it is on the other side than that one.
  std::size_t place_of(std::size_t vertex) { return claims_.find(2 * vertex); }

 private:
  DisjointSets claims_;  // 2v and 2v + 1 each claim one side for v; those in a set hold together
};

// a - b, if their other terms cancel.
std::optional<Wide> constant_difference(const Expr& a, const Expr& b);

// Every end must be one of the `vertices` numbers from `first` on.
NumberedEdges number_vertices(std::span<const Value> from, std::span<const Value> to, Value first,
                              Wide vertices);
std::optional<std::size_t> repeated_edge(std::span<const Value> from, std::span<const Value> to,
                                         bool directed);
std::optional<std::size_t> edge_on_directed_cycle(const NumberedEdges& graph);

}  // namespace refute::format
