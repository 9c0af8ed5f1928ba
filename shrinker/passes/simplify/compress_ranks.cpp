#include <algorithm>
#include <map>
#include <utility>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

using Ranks = std::map<Value, Value>;

Ranks distinct_values(const IndexedInput& indexed, const std::vector<Cell>& cells) {
  Ranks ranks;
  for (const Cell cell : cells) ranks.emplace(indexed.value(cell), 0);
  return ranks;
}

// Keeps only which values are equal: the first to appear becomes the simplest, and so on.
Ranks by_appearance(const IndexedInput& indexed, const std::vector<Cell>& cells) {
  Ranks ranks;
  Value above = indexed.simplest(cells.front());
  Value below = minus(above, 1);
  for (const Cell cell : cells) {
    if (ranks.contains(indexed.value(cell))) continue;
    const bool down =
        below >= indexed.low(cell) && (above > indexed.high(cell) || simpler(below, above));
    ranks[indexed.value(cell)] = down ? below : above;
    (down ? below : above) = down ? minus(below, 1) : plus(above, 1);
  }
  return ranks;
}

Ranks by_order(const IndexedInput& indexed, const std::vector<Cell>& cells) {
  Ranks ranks = distinct_values(indexed, cells);
  Value next = indexed.simplest(cells.front());
  for (auto& [value, rank] : ranks) rank = std::exchange(next, plus(next, 1));
  return ranks;
}

Ranks by_order_and_sign(const IndexedInput& indexed, const std::vector<Cell>& cells) {
  Ranks ranks = distinct_values(indexed, cells);
  Value next = -std::distance(ranks.begin(), ranks.lower_bound(0));
  for (auto& [value, rank] : ranks) {
    if (value > 0) next = std::max({next, Value{1}, indexed.low(cells.front())});
    rank = std::exchange(next, plus(next, 1));
  }
  return ranks;
}

}  // namespace

// Replaces values by their ranks, for faults that depend only on comparisons.
Moves compress_ranks(const IndexedInput& indexed) {
  static constexpr Ranks (*rankings[])(const IndexedInput&, const std::vector<Cell>&) = {
      by_appearance, by_order, by_order_and_sign};
  return each_group(indexed, [](const SharedCells& cells) {
    return each_of(rankings, [cells](auto ranking) {
      return once([=](Editor& editor) {
        const Ranks ranks = ranking(editor.indexed(), *cells);
        for (const Cell cell : *cells) editor.set(cell, ranks.at(editor.get(cell)));
      });
    });
  });
}

}  // namespace refute::shrinker
