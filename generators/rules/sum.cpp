#include <numeric>

#include "generators/rules/total.h"

namespace refute::generators {
namespace {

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
  SumRule(const RulePlan& plan, Progress& progress, const TotalPlan& total, bool distinct)
      : TotalRule(plan, progress, total), distinct_(distinct) {}

  bool reshape(Shape shape, Strategy& strategy) override {
    if (!is_plain() || !is_drafted(last_) || progress_.plan.fields[last_].sparse) return true;
    Draft& draft = progress_.drafts[last_];
    const Wide drafted = sum_of(draft.values);
    const Wide target = target_for_run(drafted, shape.cells(), strategy);
    if (target == drafted) return true;
    const auto move = distinct_ ? move_distinct_total : move_total;
    move(draft.values, draft.range, target, progress_.dice);
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    if (field != last_ || !is_plain()) return range;
    const Room allowed = room();
    return cut_to(range, allowed.low, allowed.high);
  }

  bool allows_in_term(FieldId field, Range tried) override {
    if (field == last_ && is_plain()) return true;
    const Room allowed = room();
    return !is_empty(
        cut_to(progress_.estimate(planned_.term, field, tried), allowed.low, allowed.high));
  }

  void take(FieldId field) override {
    if (field == last_)
      total_ += format::evaluate(planned_.term.expr, progress_.current).value_or(0);
  }

 private:
  bool is_plain() const { return planned_.term.expr.op == Expr::Op::field; }

  bool distinct_;
};

void restore_sum(const format::Sum& sum, EditedRows& rows) {
  if (sum.term.op != Expr::Op::field) return;
  const std::span<Value> values = rows.columns[0];
  Wide missing = rows.shortfall(sum.limits, clamp_to(kAllValues, sum_of(values)));
  for (std::size_t row = rows.size(); missing != 0 && row-- > 0;) {
    const Value old =
        std::exchange(values[row], clamp_to(rows.bounds[0][row], values[row] + missing));
    missing -= Wide{values[row]} - old;
  }
}

}  // namespace

void plan_sum(const format::Sum& sum, Plan& plan, BlockId scope) {
  RulePlan rule(plan, sum, scope);
  const TotalPlan planned(plan, rule, sum.term, sum.limits);
  FieldPlan& field = plan.fields[sum.fields[0]];
  const bool plain = sum.term.op == Expr::Op::field;
  // A second sum may undo the first.
  rule.met_by_reshaping &= !std::exchange(field.summed, true) && plain;
  // Distinct values cannot all stand at a bound.
  const bool distinct = plain && field.distinct;
  const Expr gaps = distinct ? pairs_among(rule.rows) : number(0);
  const Expr total = times(rule.rows, sum.term);
  const auto& [low, high] = sum.limits;
  if (low) plan.ask(rule, at_most(*low, combine(Expr::Op::subtract, total, gaps)));
  if (high) plan.ask(rule, at_most(combine(Expr::Op::add, total, gaps), *high));
  add_rule<SumRule>(plan, rule, planned, distinct);
}

Enforcement enforcement_of(const format::Sum& sum) {
  return {std::bind_front(plan_sum, std::cref(sum)), BuildTurn::sum,
          std::bind_front(restore_sum, std::cref(sum)), RestoreTurn::sum};
}

}  // namespace refute::generators
