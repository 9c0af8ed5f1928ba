#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "tests/quality/subject.h"

// What several planted faults share.
namespace refute::quality {

constexpr Value kUnreached = Value{1} << 60;

inline Value total_of(const Values& values) {
  return std::accumulate(values.begin(), values.end(), Value{0});
}

inline Values in_order(Values values) {
  std::ranges::sort(values);
  return values;
}

// Neighbours by vertex, in the order of the edges `u`, `v` on vertices 1 to `n`.
using Adjacency = std::vector<Values>;

inline Adjacency adjacency_of(const Fields& in, bool directed = false) {
  Adjacency next(in.one("n") + 1);
  const Values& from = in["u"];
  const Values& to = in["v"];
  for (std::size_t edge = 0; edge < from.size(); ++edge) {
    next[from[edge]].push_back(to[edge]);
    if (!directed) next[to[edge]].push_back(from[edge]);
  }
  return next;
}

// In edges; -1 where there is no way.
inline Values distances_from(const Adjacency& next, Value start) {
  Values distance(next.size(), -1);
  Values queue{start};
  distance[start] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Value neighbour : next[queue[head]]) {
      if (distance[neighbour] >= 0) continue;
      distance[neighbour] = distance[queue[head]] + 1;
      queue.push_back(neighbour);
    }
  }
  return distance;
}

inline Value diameter_of(const Adjacency& tree) {
  const Values depth = distances_from(tree, 1);
  return std::ranges::max(distances_from(tree, std::ranges::max_element(depth) - depth.begin()));
}

struct Offset {
  Value down;
  Value right;
};

// Joins each cell of the grid `g` that is not a wall to those at the given offsets.
inline Adjacency grid_graph(const Fields& in, Value wall, const std::vector<Offset>& offsets) {
  const Value rows = in.one("r");
  const Value columns = in.one("c");
  const Values& grid = in["g"];
  Adjacency next(grid.size());
  for (Value cell = 0; cell < rows * columns; ++cell) {
    for (const Offset offset : offsets) {
      const Value row = cell / columns + offset.down;
      const Value column = cell % columns + offset.right;
      if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
      const Value other = row * columns + column;
      if (grid[cell] != wall && grid[other] != wall) next[cell].push_back(other);
    }
  }
  return next;
}

}  // namespace refute::quality
