#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generators/attacks/hack.h"
#include "generators/ranges.h"

// Puts keys that collide in a hash table into the numbers of any format.
namespace refute::generators {

// Room that is left in a table for the few keys that a program adds of its own.
constexpr Value kSpareKeys = 8;

struct KeyDemand {
  Range range;  // not negative
  Value count = 0;
  bool distinct = false;
  Value entries_each = 1;  // that the program adds to its table for each new key
  // Above 0: the keys will be sorted, and neighbours may then differ by no more than this.
  Value greatest_step = 0;
};

struct Keys {
  std::vector<Value> run;  // in the order of insertion; empty if the demand cannot be met
  Value victim = 0;        // costs most to look up after that
};

// The time during which a growing table has one size.
struct TableStage {
  Value slots = 0;
  Value after = 0;  // it holds more entries than this
  Value most = 0;
};

struct TableAttack {
  std::string name;
  bool likely = false;
  std::function<Keys(const KeyDemand&)> keys;
};

// For each table and each field that suits it: the values as keys, and their prefix sums as keys.
Hacks key_hacks(const Plan& plan, const std::vector<TableAttack>& tables,
                const std::string& advice);

}  // namespace refute::generators
