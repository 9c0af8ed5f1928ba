#include <algorithm>
#include <map>
#include <utility>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

using Ranks = std::map<Value, Value>;

Ranks distinct_values(const Scene& scene, const std::vector<Cell>& cells) {
  Ranks ranks;
  for (const Cell cell : cells) ranks.emplace(scene.value(cell), 0);
  return ranks;
}

// Keeps only which values are equal: the first to appear becomes the simplest, and so on.
Ranks by_appearance(const Scene& scene, const std::vector<Cell>& cells) {
  Ranks ranks;
  Value above = scene.simplest(cells.front());
  Value below = minus(above, 1);
  for (const Cell cell : cells) {
    if (ranks.contains(scene.value(cell))) continue;
    const bool down =
        below >= scene.low(cell) && (above > scene.high(cell) || simpler(below, above));
    ranks[scene.value(cell)] = down ? below : above;
    (down ? below : above) = down ? minus(below, 1) : plus(above, 1);
  }
  return ranks;
}

Ranks by_order(const Scene& scene, const std::vector<Cell>& cells) {
  Ranks ranks = distinct_values(scene, cells);
  Value next = scene.simplest(cells.front());
  for (auto& [value, rank] : ranks) rank = std::exchange(next, plus(next, 1));
  return ranks;
}

Ranks by_order_and_sign(const Scene& scene, const std::vector<Cell>& cells) {
  Ranks ranks = distinct_values(scene, cells);
  Value next = -std::distance(ranks.begin(), ranks.lower_bound(0));
  for (auto& [value, rank] : ranks) {
    if (value > 0) next = std::max({next, Value{1}, scene.low(cells.front())});
    rank = std::exchange(next, plus(next, 1));
  }
  return ranks;
}

}  // namespace

// Replaces values by their ranks, for faults that depend only on comparisons.
Moves compress_ranks(const Scene& scene) {
  static constexpr Ranks (*rankings[])(const Scene&, const std::vector<Cell>&) = {
      by_appearance, by_order, by_order_and_sign};
  return each_group(scene, [](const SharedCells& cells) {
    return each(std::size(rankings), [cells](std::size_t ranking) {
      return once([=](Draft& draft) {
        const Ranks ranks = rankings[ranking](draft.scene(), *cells);
        for (const Cell cell : *cells) draft.set(cell, ranks.at(draft.get(cell)));
      });
    });
  });
}

}  // namespace refute::shrinker
