#pragma once

#include <rapidcheck/Random.h>

#include <cstddef>
#include <cstdint>

#include "shrinker/draft.h"

namespace refute::shrinker {

// Random edits, in any direction. The same seed and calls give the same edits.
class Jolts {
 public:
  explicit Jolts(std::uint64_t seed) : random_(seed) {}

  // A number below `count`, which is not 0.
  std::uint64_t below(std::uint64_t count) { return random_.next() % count; }
  bool one_in(std::uint64_t count) { return below(count) == 0; }

  // One small change that mostly keeps the size: of a value, an order, a kind of line.
  void change(Draft& draft);

  // New values throughout, in the same shape: mostly small ones, or else uniform over their bounds.
  void redraw(Draft& draft);
  void scatter(Draft& draft);

  // Erases from one track: one slice, or `many` slices. False if every track is at its least.
  bool cut(Draft& draft, bool many);

  // Doubles one slice.
  void grow(Draft& draft);

 private:
  Value between(Value low, Value high);
  Value value_for(const Draft& draft, Cell cell);
  Value any_radius();
  Cell any_cell(const Scene& scene);
  Cell cell_like(const Scene& scene, Cell cell);
  void change_value(Draft& draft);
  void change_order(Draft& draft);
  void change_by_pass(Draft& draft);

  rc::Random random_;
};

}  // namespace refute::shrinker
