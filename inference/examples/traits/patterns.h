#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "inference/examples/example.h"

namespace refute::inference {

// One array or string, the values of a column in one repeat, or a grid row by row.
struct Sequence {
  std::span<const Value> values;
  std::size_t width = 0;  // of a grid; 0 for a list

  std::size_t height() const { return values.size() / width; }
  Value at(std::size_t row, std::size_t column) const { return values[row * width + column]; }
};

using SequencePattern = std::function<bool(const Sequence&)>;

// What the values of the sequences stand for.
struct SequenceDomain {
  bool characters = false;
  std::vector<Value> symbols;  // all that occur, if they are few
  // Where the values are positions in their own sequence, the position of its first value.
  std::optional<Value> first_position;
};

// Patterns that sequences like these might follow. Most will not hold.
std::vector<SequencePattern> list_patterns(const std::vector<Sequence>& lists,
                                           const SequenceDomain& domain);
std::vector<SequencePattern> grid_patterns(const std::vector<Sequence>& grids,
                                           const SequenceDomain& domain);

}  // namespace refute::inference
