#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inference/examples/rules/rules.h"

namespace refute::inference {

// One array or string, the values of a column in one repeat, or a grid row by row.
struct Sequence {
  std::span<const Value> values;
  std::size_t width = 0;  // of a grid; 0 for a list

  std::size_t height() const { return values.size() / width; }
  Value at(std::size_t row, std::size_t column) const { return values[row * width + column]; }
};

using SequenceTest = std::function<bool(const Sequence&)>;

struct SequencePattern {
  SequenceTest holds;
  // The same as a LearnedRule's pattern, {0} being the sequence. Empty if there is none.
  std::string source;
  bool is_self_evident = false;  // so often guaranteed that holding is evidence enough
};

// What the values of the sequences stand for.
struct SequenceDomain {
  const Column& column;
  bool is_distinct = false;
  std::vector<Value> symbols;  // all that occur, if they are few
  // Where the values are positions in their own sequence, the position of its first value.
  std::optional<Value> first_position;
  // The number of values or rows, and a grid's of columns, as a pattern spells them. May be empty.
  std::string length;
  std::string width;
};

// Patterns that sequences like these might follow. Most will not hold.
std::vector<SequencePattern> list_patterns(const std::vector<Sequence>& lists,
                                           const SequenceDomain& domain);
std::vector<SequencePattern> grid_patterns(const std::vector<Sequence>& grids,
                                           const SequenceDomain& domain);

}  // namespace refute::inference
