#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Shorter runs save too little over lowering their values one by one.
constexpr std::size_t kShortestRun = 4;

Moves simplify_run(const IndexedInput& indexed, FieldId field, Span run) {
  bool is_simplest = true;
  for (Cell cell{field, run.begin}; cell.index < run.end && is_simplest; ++cell.index) {
    is_simplest = indexed.excess(cell) == 0;
  }
  if (is_simplest) return {};
  return once([=](Editor& editor) {
    for (Cell cell{field, run.begin}; cell.index < run.end; ++cell.index) editor.set(cell, 0);
  });
}

}  // namespace

// Sets a whole column to its simplest values, then halves of it, quarters, and so on.
Moves simplify_runs(const IndexedInput& indexed) {
  return each_of(indexed.facts().payload, [&indexed](FieldId field) {
    const std::size_t size = indexed.input().columns[field].size();
    return each_power_of_two([=, &indexed](std::size_t length) {
      if (length / 2 >= size || length < std::min(size, kShortestRun)) return Moves{};
      return each((size + length - 1) / length, [=, &indexed](std::size_t run) {
        return simplify_run(indexed, field, {run * length, std::min(size, (run + 1) * length)});
      });
    });
  });
}

}  // namespace refute::shrinker
