#pragma once

#include <memory>
#include <utility>

#include "generators/building/strategy.h"
#include "generators/rules/kinds.h"

namespace refute::generators {

// How often a field must still take a value in this round of a rule's scope.
struct Owed {
  Value symbol = 0;
  Value count = 0;
};

// Makes one constraint hold by construction, in two steps. It reshapes the draft of a whole run,
// which keeps the strategy's style; then it vets each value, which also covers what has no draft.
class Rule {
 public:
  Rule(const RulePlan& plan, Progress& progress)
      : plan_(plan), fields_(plan.fields), last_(std::ranges::max(fields_)), progress_(progress) {}
  Rule(const Rule&) = delete;
  Rule& operator=(const Rule&) = delete;
  virtual ~Rule() = default;

  // A round of the block that owns the constraint starts.
  virtual void open() {}

  // A run of the first field has been drafted. False if it cannot be made legal.
  virtual bool reshape(Shape shape, Strategy& strategy) = 0;

  // Another rule has changed a string of the draft that this one had reshaped.
  virtual void mend(std::span<Value> /*text*/) {}

  virtual Owed owed(FieldId /*field*/) { return {}; }

  // Of Plan::bag_rule: what to wish for instead, if the field can have any value; and whether a
  // step could be taken, which leaves a size that it measures in Progress::current.
  virtual std::optional<Value> steer(FieldId /*field*/, Range /*range*/, Value wish, Strategy&) {
    return wish;
  }
  virtual bool perform(const format::BagStep& /*step*/) { return true; }

  // Both may let too much through for a range, but are exact for the last value of a row.
  virtual Range narrow(FieldId /*field*/, Range range) { return range; }
  virtual bool allows(FieldId /*field*/, Range /*tried*/) { return true; }

  // The field's next value is in Progress::current and in its column.
  virtual void take(FieldId /*field*/) {}

  // To forget the values that are taken in between.
  virtual Wide mark() const { return 0; }
  virtual void rewind(Wide /*mark*/) {}

 protected:
  // Whether the field's draft is of this very run; a later array still has that of an earlier one.
  bool is_drafted(FieldId field) const {
    const bool later_array = !progress_.plan.format.fields[field].dimensions.empty() &&
                             field != std::ranges::min(fields_);
    return !later_array && !progress_.drafts[field].values.empty();
  }

  const RulePlan& plan_;
  const std::vector<FieldId>& fields_;
  FieldId last_;  // in reading order: it completes a row
  Progress& progress_;
};

// Each build makes a KindOfRule from its plan, the progress and `details`, which outlive it.
template <class KindOfRule, class... Details>
void add_rule(Plan& plan, RulePlan rule, Details... details) {
  rule.make = [details...](const RulePlan& planned, Progress& progress) {
    return std::make_unique<KindOfRule>(planned, progress, details...);
  };
  for (const FieldId id : rule.watched) plan.fields[id].rules.push_back(plan.rules.size());
  plan.blocks[rule.scope].rules.push_back(plan.rules.size());
  plan.rules.push_back(std::move(rule));
}

}  // namespace refute::generators
