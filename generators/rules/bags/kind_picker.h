#pragma once

#include <optional>
#include <vector>

#include "format/bags/bags.h"
#include "generators/building/strategy.h"
#include "generators/planning/bag_plan.h"

namespace refute::generators {

// Chooses a kind of line that the bags allow, and that leaves them fit for the lines to come.
class KindPicker {
 public:
  KindPicker(const BagPlan& plan, const format::Bags& bags, Progress& progress)
      : plan_(plan), bags_(bags), progress_(progress), failures_(plan.uses.size()) {}

  // The wish, unless the profile or the bags speak against it.
  std::optional<Value> pick(FieldId selector, Range range, Value wish, Profile profile);

 private:
  // The kinds that were picked for one line, and so have failed if it is asked for again.
  struct Failures {
    std::size_t line = 0;
    std::vector<Value> kinds;
  };

  int wanted_direction(FieldId selector, Profile profile);
  bool is_possible(FieldId selector, Value kind);
  bool seems_full(const KindPlan& kind) const;
  bool can_follow(const KindPlan& next, const KindPlan& kind) const;
  bool leaves_enough(FieldId selector, Value kind);
  bool can_meet_counts(FieldId selector, Value kind, BagId bag, Value left);
  bool can_reach_size(FieldId selector, const KindPlan& kind, const BagStep& measure, Value left);
  bool allows_last_line(FieldId selector, const KindPlan& kind);
  Value size_after(const KindPlan& kind, BagId bag) const {
    const BagEffect effect = kind.on(bag);
    return std::max<Value>(0, (effect.may_empty ? 0 : bags_.size(bag)) + effect.change);
  }

  const BagPlan& plan_;
  const format::Bags& bags_;
  Progress& progress_;
  std::vector<Failures> failures_;  // by selector
  int last_direction_ = 0;
};

}  // namespace refute::generators
