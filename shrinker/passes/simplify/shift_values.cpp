#include <algorithm>
#include <bit>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// The gaps to close, among many values.
constexpr std::size_t kMostGaps = 16;

// Moves all by as much as the first, which keeps every difference.
Moves translate(const IndexedInput& indexed, const SharedCells& cells) {
  const Value direction = indexed.value(cells->front()) > 0 ? -1 : 1;
  Value reach = indexed.excess(cells->front());
  for (const Cell cell : *cells) {
    reach = std::min(
        reach, gap(indexed.value(cell), direction < 0 ? indexed.low(cell) : indexed.high(cell)));
  }
  return by_amount(reach, FirstGuesses::cautious, [=](Editor& editor, Value amount) {
    for (const Cell cell : *cells) editor.set(cell, editor.get(cell) + direction * amount);
  });
}

// Moves every value from some magnitude up into the gap below it, which keeps their order. From the
// top down: once the values stand together, one bisection lowers them all.
Moves close_gaps(const IndexedInput& indexed, const SharedCells& cells) {
  std::vector<Value> levels{gap(indexed.simplest(cells->front()), 0)};
  for (const Cell cell : *cells) levels.push_back(gap(indexed.value(cell), 0));
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  const std::size_t gaps = levels.size() - 1;
  // Gaps are numbered from the bottom, so that closing one leaves the places of the rest.
  return each(kMostGaps, [=](std::size_t turn) {
    const std::size_t below = (kMostGaps - 1 - turn) * std::max(gaps, kMostGaps) / kMostGaps;
    if (below >= gaps) return Moves{};
    const Value level = levels[below + 1];
    const auto lower = [=](Editor& editor, Value amount) {
      for (const Cell cell : *cells) {
        if (gap(editor.get(cell), 0) >= level)
          editor.set(cell, toward(editor.get(cell), 0, amount));
      }
    };
    return by_amount(level - levels[below], FirstGuesses::cautious, lower,
                     amounts_to_round_numbers(level));
  });
}

// Halves all, again and again, which keeps their ratios.
Moves scale(const IndexedInput& indexed, const SharedCells& cells) {
  Value largest = 0;
  for (const Cell cell : *cells) largest = std::max(largest, indexed.excess(cell));
  const auto halvings = static_cast<Value>(std::bit_width(static_cast<std::uint64_t>(largest)));
  return by_amount(halvings - 1, FirstGuesses::cautious, [=](Editor& editor, Value amount) {
    for (const Cell cell : *cells) editor.set(cell, editor.get(cell) / (Value{1} << amount));
  });
}

}  // namespace

// Lowers values that hold each other in place.
Moves shift_values(const IndexedInput& indexed) {
  return each_group(indexed, [&indexed](const SharedCells& cells) {
    return in_turn({scale(indexed, cells), close_gaps(indexed, cells), translate(indexed, cells)});
  });
}

}  // namespace refute::shrinker
