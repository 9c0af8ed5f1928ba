#pragma once

#include <memory>

#include "generators/building/source.h"

namespace refute::generators {

// Makes one constraint hold by construction, in two steps. It reshapes the draft of a whole run,
// which keeps the source's style; then it vets each value, which also covers what has no draft.
class Rule {
 public:
  Rule(const RulePlan& plan, Progress& progress)
      : plan_(plan),
        fields_(plan.constraint.fields),
        last_(std::ranges::max(fields_)),
        progress_(progress) {}
  Rule(const Rule&) = delete;
  Rule& operator=(const Rule&) = delete;
  virtual ~Rule() = default;

  // A round of the block that owns the constraint starts.
  virtual void open() {}

  // A run of the first field has been drafted. False if it cannot be made legal.
  virtual bool reshape(RunShape shape, Source& source) = 0;

  // Both may let too much through for a range, but are exact for the last value of a row.
  virtual Range narrow(FieldId /*field*/, Range range) { return range; }
  virtual bool allows(FieldId /*field*/, Range /*trial*/) { return true; }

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

std::unique_ptr<Rule> make_rule(const RulePlan& plan, Progress& progress);

std::unique_ptr<Rule> make_distinct_rule(const RulePlan& plan, Progress& progress);
std::unique_ptr<Rule> make_distinct_strings_rule(const RulePlan& plan, Progress& progress);
std::unique_ptr<Rule> make_sorted_rule(const RulePlan& plan, Progress& progress);
std::unique_ptr<Rule> make_sum_rule(const RulePlan& plan, Progress& progress);
std::unique_ptr<Rule> make_exactly_rule(const RulePlan& plan, Progress& progress);
std::unique_ptr<Rule> make_graph_rule(const RulePlan& plan, Progress& progress);

}  // namespace refute::generators
