#pragma once

#include <optional>

#include "generators/rules/rule.h"

namespace refute::generators {

struct TotalPlan {
  // Also gives the rule a say in the fields that the total depends on.
  TotalPlan(const Plan& plan, RulePlan& rule, Expr each, const format::TotalLimits& limits);

  Formula term;
  std::optional<Formula> low;
  std::optional<Formula> high;
  std::optional<Formula> taken;  // where the fields are those of one kind of line
};

// What `sum` and `exactly` share: terms that must add up to within limits. Each term leaves room
// for those to come.
class TotalRule : public Rule {
 public:
  TotalRule(const RulePlan& plan, Progress& progress, const TotalPlan& total)
      : Rule(plan, progress), planned_(total) {}

  void open() override;
  bool allows(FieldId field, Range tried) final;
  Wide mark() const override { return total_; }
  void rewind(Wide mark) override { total_ = mark; }

 protected:
  struct Room {
    Wide low;
    Wide high;
  };

  // What the next term may be; in `reshape`, what the run's terms may add up to.
  Room room();

  // What the terms to come must add up to at least.
  Wide missing() { return outlook().limits.low - total_; }

  // The total that suits a run of `terms` whose draft adds up to `drafted`.
  Wide target_for_run(Wide drafted, std::size_t terms, const Strategy& strategy);

  // For a field of the term, or one that bounds those.
  virtual bool allows_in_term(FieldId field, Range tried) = 0;

  const TotalPlan& planned_;
  Wide total_ = 0;

 private:
  struct Outlook {
    Room limits;
    Range term;
    Range later_counts;  // what was assumed
  };

  const Outlook& outlook();

  std::optional<Outlook> outlook_;
};

// Also how `distinct` limits the lengths of rows.
void plan_sum(const format::Sum& sum, Plan& plan, BlockId scope);

}  // namespace refute::generators
