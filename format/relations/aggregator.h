#pragma once

#include <cstddef>
#include <span>
#include <unordered_map>
#include <vector>

#include "format/relation.h"

namespace refute::format {

// The aggregate of a list that grows, so that asking again costs only its new values.
class Aggregator {
 public:
  explicit Aggregator(const Operand& operand);

  // `values` starts with those of the last call, unless `keep_first` has dropped them. Of no
  // values, min and max are the far ends of Value. A sum stops at those ends.
  Value of(std::span<const Value> values, Value symbol = 0);

  void keep_first(std::size_t count);

  // Whether it counts each value apart: for `distinct`, and for a symbol that varies.
  bool tallies() const { return tallies_; }
  // If it does, how often `value` was in the last list.
  Value tally(Value value) const;

 private:
  Value joined(Value so_far, Value next, Value symbol) const;

  Operand::Kind kind_;
  bool tallies_;
  std::vector<Value> steps_;  // the aggregate after each value; or each value, if it tallies
  std::unordered_map<Value, Value> tally_;
};

}  // namespace refute::format
