#pragma once

#include <optional>

#include "generators/rules/rule.h"

namespace refute::generators {

// What `sum` and `exactly` share: terms that must add up to within limits. Each term leaves room
// for those to come.
class TotalRule : public Rule {
 public:
  using Rule::Rule;

  void open() override;
  bool allows(FieldId field, Range trial) final;
  Wide mark() const override { return total_; }
  void rewind(Wide mark) override { total_ = mark; }

 protected:
  struct Room {
    Wide low;
    Wide high;
  };

  // What the next term may be; in `reshape`, what the run's terms may add up to.
  Room room();

  // The total that suits a run of `terms` whose draft adds up to `drafted`.
  Wide target_for_run(Wide drafted, std::size_t terms, const Source& source);

  // For a field of the term, or one that bounds those.
  virtual bool allows_in_term(FieldId field, Range trial) = 0;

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

}  // namespace refute::generators
