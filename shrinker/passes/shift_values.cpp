#include <algorithm>
#include <bit>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// The gaps to close, among many values.
constexpr std::size_t kMostGaps = 16;

// Moves all by as much as the first, which keeps every difference.
Moves translate(const Scene& scene, const SharedCells& cells) {
  const Value direction = scene.value(cells->front()) > 0 ? -1 : 1;
  Value reach = scene.excess(cells->front());
  for (const Cell cell : *cells) {
    reach =
        std::min(reach, gap(scene.value(cell), direction < 0 ? scene.low(cell) : scene.high(cell)));
  }
  return by_amount(reach, Search::cautious, [=](Draft& draft, Value amount) {
    for (const Cell cell : *cells) draft.set(cell, draft.get(cell) + direction * amount);
  });
}

// Moves every value from some magnitude up into the gap below it, which keeps their order. From the
// top down: once the values stand together, one bisection lowers them all.
Moves close_gaps(const Scene& scene, const SharedCells& cells) {
  std::vector<Value> levels{gap(scene.simplest(cells->front()), 0)};
  for (const Cell cell : *cells) levels.push_back(gap(scene.value(cell), 0));
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  const std::size_t gaps = levels.size() - 1;
  // Gaps are numbered from the bottom, so that closing one leaves the places of the rest.
  return each(kMostGaps, [=](std::size_t turn) {
    const std::size_t below = (kMostGaps - 1 - turn) * std::max(gaps, kMostGaps) / kMostGaps;
    if (below >= gaps) return Moves{};
    const Value level = levels[below + 1];
    const auto lower = [=](Draft& draft, Value amount) {
      for (const Cell cell : *cells) {
        if (gap(draft.get(cell), 0) >= level) draft.set(cell, toward(draft.get(cell), 0, amount));
      }
    };
    return by_amount(level - levels[below], Search::cautious, lower,
                     amounts_to_round_numbers(level));
  });
}

// Halves all, again and again, which keeps their ratios.
Moves scale(const Scene& scene, const SharedCells& cells) {
  Value largest = 0;
  for (const Cell cell : *cells) largest = std::max(largest, scene.excess(cell));
  const auto halvings = static_cast<Value>(std::bit_width(static_cast<std::uint64_t>(largest)));
  return by_amount(halvings - 1, Search::cautious, [=](Draft& draft, Value amount) {
    for (const Cell cell : *cells) draft.set(cell, draft.get(cell) / (Value{1} << amount));
  });
}

}  // namespace

// Lowers values that hold each other in place.
Moves shift_values(const Scene& scene) {
  return each_group(scene, [&scene](const SharedCells& cells) {
    return in_turn({scale(scene, cells), close_gaps(scene, cells), translate(scene, cells)});
  });
}

}  // namespace refute::shrinker
