#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "format/relation.h"

namespace refute::format {

// The aggregate of a list that grows, so that asking again costs only its new values.
class Aggregator {
 public:
  explicit Aggregator(Operand::Kind kind) : kind_(kind) {}

  // `values` starts with those of the last call, unless `keep_first` has dropped them. Of no
  // values, min and max are the far ends of Value. A sum stops at those ends.
  Value of(std::span<const Value> values, Value symbol = 0);

  void keep_first(std::size_t count);

 private:
  Value joined(Value so_far, Value next) const;

  Operand::Kind kind_;
  std::vector<Value> so_far_;  // after each value
  Value symbol_ = 0;
  std::vector<Value> sorted_;  // to count many symbols in one list
};

}  // namespace refute::format
