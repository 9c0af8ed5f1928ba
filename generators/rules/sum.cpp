#include <numeric>

#include "generators/rules/total.h"

namespace refute::generators {
namespace {

Wide sum_of(const std::vector<Value>& values) {
  return std::accumulate(values.begin(), values.end(), Wide{0});
}

// Moves each value toward the same end of `range`, in proportion to its distance from there.
void move_total(std::vector<Value>& values, Range range, Wide target, Dice& dice) {
  const Wide total = sum_of(values);
  const Wide direction = target > total ? 1 : -1;
  const Wide end = target > total ? range.high : range.low;
  const Wide slack = (end * values.size() - total) * direction;
  Wide missing = std::min((target - total) * direction, slack);
  if (missing <= 0) return;
  const long double share = static_cast<long double>(missing) / static_cast<long double>(slack);
  const auto move = [&](Value& value, Wide wanted) {
    const Wide step = std::min({wanted, missing, (end - value) * direction});
    value = static_cast<Value>(value + step * direction);
    missing -= step;
  };
  for (Value& value : values) {
    move(value, static_cast<Wide>(static_cast<long double>((end - value) * direction) * share));
  }
  // What rounding left is less than one for each value; the second lap takes up any rest.
  const std::size_t start = dice.below(values.size());
  for (std::size_t i = 0; missing > 0 && i < 2 * values.size(); ++i) {
    move(values[(start + i) % values.size()], i < values.size() ? 1 : missing);
  }
}

// Distinct values less their ranks are merely sorted, and so are free to move.
void move_distinct_total(std::vector<Value>& values, Range range, Wide target, Dice& dice) {
  const std::size_t count = values.size();
  if (span_of(range) < count - 1) return;
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return values[index]; });
  range.high = beneath(range.high, count - 1);
  std::vector<Value> lowered(count);
  for (std::size_t rank = 0; rank < count; ++rank) {
    lowered[rank] = clamp_to(range, Wide{values[order[rank]]} - rank);
  }
  move_total(lowered, range, target - Wide{count} * (count - 1) / 2, dice);
  std::ranges::sort(lowered);
  for (std::size_t rank = 0; rank < count; ++rank) values[order[rank]] = above(lowered[rank], rank);
}

class SumRule : public TotalRule {
 public:
  using TotalRule::TotalRule;

  bool reshape(RunShape shape, Source& source) override {
    if (!is_plain() || !is_drafted(last_) || progress_.plan.fields[last_].sparse) return true;
    Draft& draft = progress_.drafts[last_];

    const Wide drafted = sum_of(draft.values);
    const Wide target = target_for_run(drafted, shape.cells(), source);
    if (target == drafted) return true;
    const auto move = plan_.strict ? move_distinct_total : move_total;
    move(draft.values, draft.range, target, progress_.dice);
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    if (field != last_ || !is_plain()) return range;
    const Room allowed = room();
    return cut_to(range, allowed.low, allowed.high);
  }

  bool allows_in_term(FieldId field, Range trial) override {
    if (field == last_ && is_plain()) return true;
    const Room allowed = room();
    return !is_empty(
        cut_to(progress_.estimate(plan_.term, field, trial), allowed.low, allowed.high));
  }

  void take(FieldId field) override {
    if (field == last_) total_ += format::evaluate(plan_.term.expr, progress_.current).value_or(0);
  }

 private:
  bool is_plain() const { return plan_.term.expr.op == format::Expr::Op::field; }
};

}  // namespace

std::unique_ptr<Rule> make_sum_rule(const RulePlan& plan, Progress& progress) {
  return std::make_unique<SumRule>(plan, progress);
}

}  // namespace refute::generators
