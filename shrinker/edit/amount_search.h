#pragma once

#include <optional>
#include <vector>

#include "shrinker/order.h"

namespace refute::shrinker {

// How to look for the largest amount of an edit that keeps the failure. All end in bisection; they
// differ in their first guesses, and give up once an amount of 1 is refused.
enum class FirstGuesses {
  bold,      // everything, then 1
  cautious,  // 1, everything, all but 1: one run where the edit seldom helps
  value,     // everything, 1, then all but 1
};

// The amounts to try, from 1 to `reach`.
class AmountSearch {
 public:
  // `hints` are likely amounts, in any order. They are bisected before the rest.
  AmountSearch(FirstGuesses guesses, Value reach, std::vector<Value> hints = {});

  // Takes the previous amount as refused, unless `accept` was called.
  std::optional<Value> next();
  Value tried() const { return tried_; }
  void accept() { accepted_ = tried_; }

 private:
  Value guess();

  FirstGuesses guesses_;
  Value reach_;
  std::vector<Value> hints_;
  Value accepted_ = 0;
  Value ceiling_;  // all above are taken as refused
  Value tried_ = 0;
  int step_ = 0;
};

// Hints for lowering a value: thresholds are mostly on or beside a round number, decimal or
// binary. These also thin out as they grow, so a small threshold is found soon.
std::vector<Value> amounts_to_round_numbers(Value value);

}  // namespace refute::shrinker
