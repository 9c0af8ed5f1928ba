#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

using format::Brackets;

// Turns only the brackets that would close nothing or stay open. An opening one decides the kind.
void balance(const Brackets& brackets, std::span<Value> text) {
  const auto is_bracket = [&](Value symbol) { return brackets.direction(symbol) != 0; };
  auto left = static_cast<std::size_t>(std::ranges::count_if(text, is_bracket));
  if (left % 2 != 0) {
    if (brackets.others().empty()) return;
    *std::find_if(text.rbegin(), text.rend(), is_bracket) = brackets.others().front();
    --left;
  }
  std::vector<Value> open;
  for (Value& symbol : text) {
    if (!is_bracket(symbol)) continue;
    if (open.empty() || (brackets.direction(symbol) > 0 && open.size() < left)) {
      symbol = open.emplace_back(brackets.opener_of(symbol));
    } else {
      symbol = brackets.partner(open.back());
      open.pop_back();
    }
    --left;
  }
}

class BalancedRule : public Rule {
 public:
  BalancedRule(const RulePlan& plan, Progress& progress, const Brackets& brackets)
      : Rule(plan, progress), brackets_(brackets) {}

  bool reshape(Shape shape, Strategy& strategy) override {
    Draft& draft = progress_.drafts[last_];
    for (std::size_t start = 0; start < draft.values.size(); start += shape.columns) {
      const std::span<Value> text = std::span(draft.values).subspan(start, shape.columns);
      const std::optional<FillStyle> style = strategy.fill_style(last_);
      if (style && style->profile != Profile::as_drawn) follow(*style, text);
      mend(text);
    }
    return true;
  }

  void mend(std::span<Value> text) override { balance(brackets_, text); }

  bool allows(FieldId /*field*/, Range tried) override {
    if (tried.low != tried.high) return true;
    const int direction = brackets_.direction(tried.low);
    const Open& innermost = states_.back();
    if (direction < 0 && (innermost.depth == 0 || innermost.closer != tried.low)) return false;
    const Value left = progress_.plan.format.fields[last_].dimensions.empty()
                           ? progress_.values_left(last_, plan_.scope).high
                           : progress_.cells_left % Value(progress_.drafts[last_].row_length);
    return innermost.depth + direction + reserved_after(tried.low) <= left;
  }

  void take(FieldId field) override {
    const Value symbol = progress_.current[field];
    const Open now = states_.back();
    const int direction = brackets_.direction(symbol);
    states_.push_back(direction > 0
                          ? Open{brackets_.partner(symbol), now.depth + 1, states_.size() - 1}
                      : direction < 0 ? states_[now.before]
                                      : now);
  }

  Wide mark() const override { return states_.size(); }
  void rewind(Wide mark) override { states_.resize(static_cast<std::size_t>(mark)); }

 private:
  // The innermost bracket that is open.
  struct Open {
    Value closer = 0;
    Value depth = 0;
    std::size_t before = 0;  // the state that closing it brings back
  };

  // Keeps the draft's other symbols, and its kinds of bracket half the time.
  void follow(const FillStyle& style, std::span<Value> text) {
    Dice& dice = progress_.dice;
    const bool mixes_kinds = dice.one_in(2);
    const bool has_others = !brackets_.others().empty() && style.special_one_in > 0;
    int last = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      Value& symbol = text[at];
      const bool is_other = brackets_.direction(symbol) == 0;
      if (has_others && dice.one_in(style.special_one_in)) {
        if (!is_other) symbol = dice.pick(std::span(brackets_.others()));
        continue;
      }
      symbol = is_other || mixes_kinds ? dice.pick(std::span(brackets_.openers()))
                                       : brackets_.opener_of(symbol);
      last = next_direction(style.profile, at, text.size(), last, dice);
      if (last < 0) symbol = brackets_.partner(symbol);
    }
  }

  // The places that `exactly` will still need in this string, besides those that close what is
  // open.
  Value reserved_after(Value taken) const {
    Value places = 0;
    for (const std::size_t index : progress_.plan.fields[last_].rules) {
      if (progress_.plan.rules[index].scope != plan_.scope) continue;
      const Owed owed = progress_.rules[index]->owed(last_);
      const Value count = std::max<Value>(0, owed.count - (owed.symbol == taken ? 1 : 0));
      if (count > 0) places += count * (1 + brackets_.direction(owed.symbol));
    }
    return progress_.plan.format.fields[last_].dimensions.size() == 2 ? 0 : places;
  }

  const Brackets& brackets_;
  std::vector<Open> states_{1};  // after each value, so that rewinding is cheap
};

// Lets a sum of lengths leave room for the even lengths to come.
void raise_odd_least_length(Plan& plan, const format::Field& string) {
  const Expr& length = string.dimensions.back().length;
  if (string.dimensions.size() != 1 || length.op != Expr::Op::field) return;
  format::Field& count = plan.format.fields[length.field];
  if (count.role == format::Role::position || count.block != string.block) return;
  if (count.low.op == Expr::Op::constant && count.low.constant % 2 == 1 &&
      count.low.constant < plan.declared[length.field].high) {
    plan.declared[length.field].low = ++count.low.constant;
  }
}

void plan_balanced(const format::Balanced& balanced, Plan& plan, BlockId scope) {
  RulePlan rule(plan, balanced, scope);
  rule.met_by_reshaping = rule.is_one_run;
  const format::Field& field = plan.format.fields[balanced.fields[0]];
  if (balanced.brackets.others().empty() && !plan.fields[balanced.fields[0]].sparse) {
    const Expr& length = field.dimensions.empty() ? rule.rows : field.dimensions.back().length;
    const Expr remainder = combine(Expr::Op::modulo, length, number(2));
    plan.ask(rule, plan.unless_none(rule.rows, combine(Expr::Op::equal, remainder, number(0))));
    if (!field.dimensions.empty()) raise_odd_least_length(plan, field);
  }
  add_rule<BalancedRule>(plan, rule, balanced.brackets);
}

// The rows of a grid are not told apart: they may stay unbalanced, and the edit is then refused.
void restore_balanced(const format::Balanced& balanced, EditedRows& rows) {
  balance(balanced.brackets, rows.columns[0]);
}

}  // namespace

Enforcement enforcement_of(const format::Balanced& balanced) {
  return {std::bind_front(plan_balanced, std::cref(balanced)), BuildTurn::balanced,
          std::bind_front(restore_balanced, std::cref(balanced)), RestoreTurn::balanced};
}

}  // namespace refute::generators
