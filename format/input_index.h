#pragma once

#include <cstddef>
#include <vector>

#include "format/input.h"

namespace refute::format {

// Consecutive indices, from `begin` up to but without `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
};

// The size of an array; a line, or a single value through the rounds of a repeat, is one row.
struct Shape {
  std::size_t rows = 1;
  std::size_t columns = 0;

  std::size_t cells() const { return rows * columns; }
  bool operator==(const Shape&) const = default;
};

// Where the rounds and arrays of an input lie in its columns. The rounds of each block are numbered
// through the whole input, so a single value's index in its column is the round of its block.
class InputIndex {
 public:
  // The lengths in `input` must agree with its columns. The format must outlive the index.
  InputIndex(const Format& format, const Input& input);

  const Format& format() const { return format_; }

  // What lies inside one round of `outer`: rounds of a block, or indices of a field's column.
  Span rounds(BlockId block, BlockId outer = 0, std::size_t round = 0) const {
    if (block == outer || block == 0) return {round, round + 1};
    const Span above = rounds(format_.blocks[block].parent.value_or(0), outer, round);
    return {first_round_[block][above.begin], first_round_[block][above.end]};
  }
  Span values(FieldId field, BlockId outer, std::size_t round) const;

  // Of an array in one round of its block.
  std::size_t first_cell(FieldId array, std::size_t round) const {
    return arrays_[array][round].first;
  }
  Shape shape(FieldId array, std::size_t round) const { return arrays_[array][round].shape; }

  // The round of `outer` that holds a round of `block`, or a cell.
  std::size_t enclosing(BlockId block, std::size_t round, BlockId outer) const;
  std::size_t enclosing(Cell cell, BlockId outer) const;

 private:
  struct Array {
    std::size_t first = 0;
    Shape shape;
  };

  void scan(BlockId block, std::size_t round, const Input& input, std::vector<Value>& current);
  void add_array(FieldId id, const std::vector<Value>& current);

  const Format& format_;
  // Both have an entry for each round of the enclosing block, and a last one for the end.
  std::vector<std::vector<std::size_t>> first_round_;  // by block
  std::vector<std::vector<Array>> arrays_;             // by field
};

}  // namespace refute::format
