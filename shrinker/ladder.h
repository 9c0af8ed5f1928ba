#pragma once

#include <optional>

#include "shrinker/order.h"

namespace refute::shrinker {

// How to look for the largest amount of an edit that keeps the failure. All end in bisection; they
// differ in their first guesses, and give up once an amount of 1 is refused.
enum class Search {
  bold,      // everything, then 1
  cautious,  // 1, then everything: one run where the edit seldom helps
  // Everything, all but 1, then 1; it expects a small remainder and finds its magnitude first.
  value,
};

// The amounts to try, from 1 to `reach`.
class Ladder {
 public:
  Ladder(Search search, Value reach) : search_(search), reach_(reach), ceiling_(reach) {}

  // Takes the previous amount as refused, unless `accept` was called.
  std::optional<Value> next();
  void accept() { accepted_ = tried_; }

 private:
  Value guess(int step) const;

  Search search_;
  Value reach_;
  Value accepted_ = 0;
  Value ceiling_;  // all above are taken as refused
  Value tried_ = 0;
  int step_ = 0;
};

}  // namespace refute::shrinker
