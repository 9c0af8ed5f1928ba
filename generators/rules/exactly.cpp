#include "generators/rules/total.h"

namespace refute::generators {
namespace {

class ExactlyRule : public TotalRule {
 public:
  ExactlyRule(const RulePlan& plan, Progress& progress, const TotalPlan& total,
              const std::vector<Value>& counted)
      : TotalRule(plan, progress, total), counted_(counted), symbol_(counted.back()) {}

  bool reshape(Shape shape, Strategy& strategy) override {
    if (!is_drafted(last_) || progress_.plan.fields[last_].sparse) return true;
    Draft& draft = progress_.drafts[last_];
    const Wide drafted = std::ranges::count(draft.values, symbol_);
    const Wide target = target_for_run(drafted, shape.cells(), strategy);
    if (target == drafted) return true;
    const bool adding = target > drafted;
    std::vector<std::size_t> cells;
    cells.reserve(shape.cells());
    for (std::size_t cell = 0; cell < shape.cells(); ++cell) {
      const Value value = draft.values[cell];
      if (adding ? is_free(value) : value == symbol_) cells.push_back(cell);
    }
    for (Wide left = adding ? target - drafted : drafted - target; left > 0 && !cells.empty();
         --left) {
      std::swap(cells[progress_.dice.below(cells.size())], cells.back());
      draft.values[cells.back()] = adding ? symbol_ : stand_in(draft);
      cells.pop_back();
    }
    return true;
  }

  Range narrow(FieldId field, Range range) override {
    if (field != last_) return range;
    const Room allowed = room();
    if (allowed.low > 1 || allowed.high < 0) return kEmptyRange;
    may_take_ = allowed.high > 0;
    return allowed.low == 1 ? cut_to(range, symbol_, symbol_) : range;
  }

  bool allows_in_term(FieldId field, Range tried) override {
    if (field < last_ || tried.low != tried.high) return true;
    return (may_take_ || tried.low != symbol_) && leaves_room_for_others(tried.low);
  }

  Owed owed(FieldId field) override {
    return {symbol_, field == last_ ? clamp_to({0, kMostOwed}, missing()) : 0};
  }

  void take(FieldId field) override {
    if (field == last_ && progress_.current[field] == symbol_) ++total_;
  }

 private:
  // More than an input holds, and small enough to add up.
  static constexpr Value kMostOwed = Value{1} << 32;

  // The counts of several symbols may each have room, and yet not all together.
  bool leaves_room_for_others(Value taken) {
    if (counted_.size() == 1) return true;
    Value needed = 0;
    std::vector<Value> seen;
    for (const std::size_t index : progress_.plan.fields[last_].rules) {
      if (progress_.plan.rules[index].scope != plan_.scope) continue;
      const Owed debt = progress_.rules[index]->owed(last_);
      if (debt.count == 0 || std::ranges::count(seen, debt.symbol) > 0) continue;
      seen.push_back(debt.symbol);
      needed += debt.count - (debt.symbol == taken ? 1 : 0);
    }
    return needed == 0 || needed <= progress_.values_left(last_, plan_.scope).high;
  }

  bool is_free(Value value) const { return std::ranges::count(counted_, value) == 0; }

  // Another value of the draft if one is quickly found, so that its proportions stay.
  Value stand_in(const Draft& draft) {
    constexpr int kDraftTries = 4;  // the draft may hold nothing but counted symbols
    constexpr int kTries = 64;      // finds even the one free letter of a small alphabet
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const Value value = attempt < kDraftTries
                              ? draft.values[progress_.dice.below(draft.values.size())]
                              : uniform(progress_.dice, draft.range);
      if (is_free(value)) return value;
    }
    return symbol_;
  }

  const std::vector<Value>& counted_;  // by earlier rules on the field, and last by this one
  Value symbol_;
  bool may_take_ = true;  // as of the latest `narrow`
};

// All the counts of a field together must fit in it, and fill it if they cover its whole range.
void ask_for_room(const format::Exactly& exactly, Plan& plan, const RulePlan& rule) {
  const format::Field& field = plan.format.fields[exactly.fields[0]];
  Expr least = number(0);
  Expr most = number(0);
  std::uint64_t symbols = 0;
  for (const format::Constraint& constraint : plan.format.blocks[rule.scope].constraints) {
    const auto* other = std::get_if<format::Exactly>(&constraint);
    if (other == nullptr || other->fields != exactly.fields) continue;
    if (other != &exactly && other->symbol == exactly.symbol) continue;
    least = combine(Expr::Op::add, least, other->limits.low.value_or(number(0)));
    most = combine(Expr::Op::add, most, other->limits.high.value_or(rule.rows));
    ++symbols;
  }
  plan.ask(rule, at_most(least, rule.rows));
  if (is_settled_before(field.low, 0) && is_settled_before(field.high, 0) &&
      span_of(plan.declared[exactly.fields[0]]) < symbols) {
    plan.ask(rule, at_most(rule.rows, most));
  }
}

void plan_exactly(const format::Exactly& exactly, Plan& plan, BlockId scope) {
  RulePlan rule(plan, exactly, scope);
  const FieldId id = exactly.fields[0];
  const Expr symbol = number(exactly.symbol);
  const TotalPlan planned(plan, rule, combine(Expr::Op::equal, value_of(id), symbol),
                          exactly.limits);
  ask_for_room(exactly, plan, rule);
  const auto& [low, high] = exactly.limits;
  if (high) plan.ask(rule, at_most(number(0), *high));
  if (low) {
    plan.ask(rule, plan.unless_none(*low, at_most(plan.format.fields[id].low, symbol)));
    plan.ask(rule, plan.unless_none(*low, at_most(symbol, plan.format.fields[id].high)));
  }
  FieldPlan& field = plan.fields[id];
  // Reshaping leaves the symbols of earlier rules alone, and an open count may fill the draft.
  rule.met_by_reshaping &= field.counted_symbols.size() == field.rare_symbols.size();
  if (high && plan.format.fields[id].role != format::Role::selector)
    field.rare_symbols.push_back(exactly.symbol);
  field.counted_symbols.push_back(exactly.symbol);
  add_rule<ExactlyRule>(plan, rule, planned, field.counted_symbols);
}

void restore_exactly(const format::Exactly& exactly, EditedRows& rows) {
  const std::span<Value> values = rows.columns[0];
  const Value symbol = exactly.symbol;
  const auto simplest = [&](std::size_t row) { return clamp_to(rows.bounds[0][row], 0); };
  Value missing = rows.shortfall(exactly.limits, std::ranges::count(values, symbol));
  for (std::size_t row = 0; missing < 0 && row < rows.size(); ++row) {
    if (values[row] != symbol) continue;
    values[row] = symbol == simplest(row) ? symbol + 1 : simplest(row);
    ++missing;
  }
  // Background cells are taken first, as the others are more likely to matter.
  for (const bool background_only : {true, false}) {
    for (std::size_t row = rows.size(); missing > 0 && row-- > 0;) {
      if (values[row] == symbol || (background_only && values[row] != simplest(row))) continue;
      values[row] = symbol;
      --missing;
    }
  }
}

}  // namespace

Enforcement enforcement_of(const format::Exactly& exactly) {
  return {std::bind_front(plan_exactly, std::cref(exactly)), BuildTurn::exactly,
          std::bind_front(restore_exactly, std::cref(exactly)), RestoreTurn::exactly};
}

}  // namespace refute::generators
