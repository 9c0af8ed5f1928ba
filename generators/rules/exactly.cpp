#include "generators/rules/total.h"

namespace refute::generators {
namespace {

class ExactlyRule : public TotalRule {
 public:
  using TotalRule::TotalRule;

  bool reshape(RunShape shape, Source& source) override {
    if (!is_drafted(last_) || progress_.plan.fields[last_].sparse) return true;
    Draft& draft = progress_.drafts[last_];
    const Wide drafted = std::ranges::count(draft.values, symbol());
    const Wide target = target_for_run(drafted, shape.cells(), source);
    if (target == drafted) return true;
    const bool adding = target > drafted;
    std::vector<std::size_t> cells;
    cells.reserve(shape.cells());
    for (std::size_t cell = 0; cell < shape.cells(); ++cell) {
      const Value value = draft.values[cell];
      if (adding ? is_free(value) : value == symbol()) cells.push_back(cell);
    }
    for (Wide left = adding ? target - drafted : drafted - target; left > 0 && !cells.empty();
         --left) {
      std::swap(cells[progress_.dice.below(cells.size())], cells.back());
      draft.values[cells.back()] = adding ? symbol() : stand_in(draft);
      cells.pop_back();
    }
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    if (field != last_) return range;
    const Room allowed = room();
    if (allowed.low > 1 || allowed.high < 0) return kEmptyRange;
    may_take_ = allowed.high > 0;
    return allowed.low == 1 ? cut_to(range, symbol(), symbol()) : range;
  }

  bool allows_in_term(FieldId field, Range trial) override {
    return field < last_ || may_take_ || trial != Range{symbol(), symbol()};
  }

  void take(FieldId field) override {
    if (field == last_ && progress_.current[field] == symbol()) ++total_;
  }

 private:
  Value symbol() const { return plan_.constraint.symbol; }

  bool is_free(Value value) const {
    return value != symbol() && std::ranges::count(plan_.settled_symbols, value) == 0;
  }

  // Another value of the draft if one is quickly found, so that its proportions stay.
  Value stand_in(const Draft& draft) {
    constexpr int kDraftTries = 4;
    constexpr int kTries = 64;
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const Value value = attempt < kDraftTries
                              ? draft.values[progress_.dice.below(draft.values.size())]
                              : uniform(progress_.dice, draft.range);
      if (is_free(value)) return value;
    }
    return symbol();
  }

  bool may_take_ = true;  // as of the latest `narrow`
};

}  // namespace

std::unique_ptr<Rule> make_exactly_rule(const RulePlan& plan, Progress& progress) {
  return std::make_unique<ExactlyRule>(plan, progress);
}

}  // namespace refute::generators
