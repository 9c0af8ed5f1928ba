#pragma once

#include <rapidcheck/Random.h>

#include <cstddef>
#include <cstdint>

#include "shrinker/edit/editor.h"

namespace refute::shrinker {

// Random edits, in any direction. The same seed and calls give the same edits.
class RandomEdits {
 public:
  explicit RandomEdits(std::uint64_t seed) : random_(seed) {}

  // A number below `count`, which is not 0.
  std::uint64_t below(std::uint64_t count) { return random_.next() % count; }
  bool one_in(std::uint64_t count) { return below(count) == 0; }
  auto pick(const auto& items) { return items[below(std::size(items))]; }

  // One small change that mostly keeps the size: of a value, an order, a kind of line.
  void change(Editor& editor);

  // New values throughout, in the same shape: mostly small ones, or else uniform over their bounds.
  void redraw(Editor& editor);
  void scatter(Editor& editor);

  // Erases from one track: one slice, or `many` slices. False if every track is at its least.
  bool cut(Editor& editor, bool many);

  // Doubles one slice.
  void grow(Editor& editor);

 private:
  Value between(Value low, Value high);
  Value value_for(const Editor& editor, Cell cell);
  Value around(const IndexedInput& indexed, Cell cell, Value centre, Value radius);
  Cell cell_like(const IndexedInput& indexed, Cell cell);
  void change_value(Editor& editor);
  void change_order(Editor& editor);
  void change_by_pass(Editor& editor);

  rc::Random random_;
};

}  // namespace refute::shrinker
