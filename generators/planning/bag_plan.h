#pragma once

#include <optional>
#include <vector>

#include "generators/planning/plan.h"

// What the steps of bags ask of the fields and the kinds of line before them.
namespace refute::generators {

using format::BagId;
using format::BagStep;

// What one line of a kind does to a bag. An array counts as one value.
struct BagEffect {
  BagId bag = 0;
  Value least = 0;  // entries that must be there before it
  Value change = 0;
  bool may_empty = false;         // it takes all, or takes in a repeat
  std::optional<FieldId> absent;  // must not be there, and has its bounds before the kind is chosen
};

struct KindPlan {
  BagEffect on(BagId bag) const;

  std::vector<BagEffect> effects;
  int direction = 0;  // of the sizes of all bags together
};

// The steps belong to the plan's format.
struct BagUse {
  const BagStep* source = nullptr;  // the field is drawn from that step's bag
  std::size_t place = 0;            // in the entries of `source`, or else of `put`
  const BagStep* put = nullptr;
  std::vector<const BagStep*> exclusions;  // those whose entry it completes
  const BagStep* taken_at_once = nullptr;  // an array's value leaves before the next is drawn
  std::optional<BagId> measured;           // of a Role::bag_size field
  std::vector<KindPlan> kinds;             // of a selector
  std::vector<const BagStep*> after_run;   // likewise: the next step on each bag after its repeat
};

struct BagPlan {
  std::vector<BagUse> uses;  // by field
};

// Makes the n of `put 1..n into bag` a count, as it sizes the work if not the input.
void mark_bag_counts(Plan& plan);

// Adds conditions such as no more takes than puts, and the rule that keeps the bags.
void plan_bags(Plan& plan);
void add_bag_rule(Plan& plan, RulePlan rule, const BagPlan& bags);

}  // namespace refute::generators
