#pragma once

#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "inference/statement/constraints/facts/names.h"

namespace refute::inference::clauses {

// Holds every 64-bit integer exactly.
struct Extent {
  long double low = -std::numeric_limits<long double>::infinity();
  long double high = std::numeric_limits<long double>::infinity();
};

// The constant bounds that follow from a statement's inequalities: from `1 <= H, W` and
// `HW <= 100`, that H is at most 100. For a string they bound its length.
class Extents {
 public:
  explicit Extents(const Names& names) : names_(names) {}

  void add(const Term& smaller, const Term& larger) { inequalities_.emplace_back(smaller, larger); }
  void start_from(const Extents& other) { known_ = other.known_; }
  void propagate();
  Extent of(const Term& term) const;

 private:
  void narrow(const Term& term, Extent limits);

  const Names& names_;
  std::vector<std::pair<Term, Term>> inequalities_;
  std::map<VariableId, Extent> known_;
};

}  // namespace refute::inference::clauses
