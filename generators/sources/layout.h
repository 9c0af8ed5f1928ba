#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "generators/building/source.h"

namespace refute::generators {

// Where the parts of a legal input lie in its columns. The rounds of each block are numbered
// through the whole input, so a single value's index in its column is the round of its block.
class Layout {
 public:
  struct Rounds {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  struct Cells {
    std::size_t first = 0;
    RunShape shape{0, 0};
  };

  Layout(const Plan& plan, const format::Input& input);

  // Those of `block` within one round of its parent.
  Rounds rounds(BlockId block, std::size_t parent_round) const {
    return rounds_[block][parent_round];
  }

  std::size_t all_rounds(BlockId block) const { return entered_[block]; }

  // Those of an array in one round of its block.
  Cells cells(FieldId array, std::size_t round) const { return cells_[array][round]; }

 private:
  void scan(BlockId block);
  void scan_field(FieldId field);
  void scan_rounds(BlockId block, const format::Extent& extent);
  std::size_t length_of(const format::Extent& extent) const;

  const format::Format& format_;
  const format::Input& input_;
  std::vector<Value> current_;
  std::vector<std::size_t> entered_;
  std::vector<std::vector<Rounds>> rounds_;
  std::vector<std::vector<Cells>> cells_;
};

}  // namespace refute::generators
