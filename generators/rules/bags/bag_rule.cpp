#include "generators/rules/bags/kind_picker.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

using format::BagContents;
using format::Entry;

constexpr std::size_t kRandomPicks = 4;  // before values are tried in order
// Values tried in order for a kind of line, which can still give way to another kind.
constexpr std::uint64_t kShortScan = 32;

// Keeps the bags, and draws the values that must be in one, or must not.
class BagRule : public Rule {
 public:
  BagRule(const RulePlan& plan, Progress& progress, const BagPlan& bags)
      : Rule(plan, progress),
        uses_(bags.uses),
        bags_(progress.plan.format),
        kinds_(bags, bags_, progress),
        cursors_(uses_.size(), kLeastValue) {}

  bool reshape(Shape /*shape*/, Strategy& /*strategy*/) override { return true; }

  std::optional<Value> steer(FieldId field, Range range, Value wish, Strategy& strategy) override {
    if (!has_style_) style_ = strategy.fill_style(field);
    has_style_ = true;
    range = progress_.narrow(field, range);
    if (is_empty(range)) return std::nullopt;
    const BagUse& use = uses_[field];
    if (!use.kinds.empty())
      return kinds_.pick(field, range, wish, style_ ? style_->profile : Profile::as_drawn);
    if (use.source != nullptr) return draw_member(field, range, wish, strategy);
    return draw_free(field, range, clamp_to(range, wish), strategy);
  }

  void take(FieldId field) override {
    const BagStep* step = uses_[field].taken_at_once;
    if (step != nullptr) bags_.perform(*step, Entry{progress_.current[field]});
  }

  bool perform(const BagStep& step) override {
    if (step.size) progress_.current[*step.size] = bags_.size(step.bag);
    if (step.action == BagStep::Action::clear && step.where.line == 0) has_style_ = false;
    if (step.searches() && step.values[0].op == Expr::Op::field &&
        uses_[step.values[0].field].taken_at_once != nullptr) {
      return true;
    }
    if (!bags_.perform(step, {progress_.input, progress_.current})) return true;
    progress_.blame = step.where;
    return false;
  }

  Wide mark() const override { return bags_.mark(); }
  void rewind(Wide mark) override { bags_.rewind(static_cast<std::size_t>(mark)); }

 private:
  bool has_other_rules(FieldId field) const {
    return progress_.plan.fields[field].rules.size() >
           (uses_[field].taken_at_once != nullptr ? 1 : 0);
  }

  bool accepts(FieldId field, Range range, Value value) {
    if (!contains(range, value)) return false;
    progress_.current[field] = value;
    for (const BagStep* step : uses_[field].exclusions) {
      Entry entry{};
      for (std::size_t place = 0; place < step->values.size(); ++place)
        entry[place] = format::evaluate(step->values[place], progress_.current).value_or(0);
      if (bags_[step->bag].find(entry) == BagContents::kNoItem) continue;
      progress_.blame = step->where;
      return false;
    }
    return progress_.allows(field, {value, value});
  }

  // Whether `value`, a place of a step, is a field that is drawn after `field` for the same step.
  bool is_drawn_later(const Expr& value, FieldId field) const {
    return value.op == Expr::Op::field && value.field > field;
  }

  // Whether an earlier field of the step has chosen the whole entry.
  bool follows_choice(FieldId field, const BagStep& step) const {
    return chosen_for_ == &step && std::ranges::any_of(step.values, [&](const Expr& value) {
             return value.op == Expr::Op::field && value.field == chooser_ && chooser_ < field;
           });
  }

  // Takes the entry for the step if the field may have its place of it, and the known places agree.
  bool choose(FieldId field, Range range, const BagStep& step, const Entry& entry) {
    for (std::size_t place = 0; place < step.values.size(); ++place) {
      const Expr& value = step.values[place];
      if (place != uses_[field].place && !is_drawn_later(value, field) &&
          format::evaluate(value, progress_.current) != entry[place]) {
        return false;
      }
    }
    if (!accepts(field, range, entry[uses_[field].place])) return false;
    chosen_ = entry;
    chosen_for_ = &step;
    chooser_ = field;
    return true;
  }

  Entry replayed_entry(FieldId field, Value wish, Strategy& strategy) {
    const BagStep& step = *uses_[field].source;
    Entry entry{};
    for (std::size_t place = 0; place < step.values.size(); ++place) {
      const Expr& value = step.values[place];
      if (place == uses_[field].place) {
        entry[place] = wish;
      } else if (is_drawn_later(value, field)) {
        const Draft& draft = progress_.drafts[value.field];
        const std::size_t index = progress_.input.columns[value.field].size() - draft.base;
        entry[place] =
            index < draft.values.size()
                ? draft.values[index]
                : strategy.wish(value.field, progress_.plan.declared[value.field], {1, 1}, 0);
      } else {
        entry[place] = format::evaluate(value, progress_.current).value_or(0);
      }
    }
    return entry;
  }

  BagContents::Item styled_item(const BagContents& bag) {
    Pick pick = style_ ? style_->pick : Pick::any;
    if (pick == Pick::mixed) pick = static_cast<Pick>(progress_.dice.below(3));
    if (pick == Pick::latest) return bag.latest();
    return pick == Pick::oldest ? bag.oldest() : bag.at(progress_.dice.below(bag.size()));
  }

  std::optional<Value> draw_member(FieldId field, Range range, Value wish, Strategy& strategy) {
    const BagUse& use = uses_[field];
    const BagStep& step = *use.source;
    const BagContents& bag = bags_[step.bag];
    const auto takes = [&](const Entry& entry) { return choose(field, range, step, entry); };
    const auto finds_entry = [&] {
      if (follows_choice(field, step) && takes(chosen_)) return true;
      if (bag.size() == 0) return false;
      // A sorted field must not skip ahead, and its wishes are in order.
      if (!style_ || has_other_rules(field)) {
        const Entry wished = style_ ? Entry{wish} : replayed_entry(field, wish, strategy);
        if (bag.find(wished) != BagContents::kNoItem && takes(wished)) return true;
      }
      if (takes(bag.entry(styled_item(bag)))) return true;
      for (std::size_t pick = 0; pick < kRandomPicks; ++pick) {
        if (takes(bag.entry(bag.at(progress_.dice.below(bag.size()))))) return true;
      }
      const std::size_t first = progress_.dice.below(bag.size());
      for (std::size_t ahead = 0; ahead < scan_limit(field, bag.size()); ++ahead) {
        if (takes(bag.entry(bag.at((first + ahead) % bag.size())))) return true;
        if (ahead >= kShortScan) ++progress_.effort;
      }
      return false;
    };
    progress_.blame = step.where;
    return finds_entry() ? std::optional(chosen_[use.place]) : std::nullopt;
  }

  std::uint64_t scan_limit(FieldId field, std::uint64_t candidates) const {
    return progress_.plan.fields[field].sparse ? std::min(candidates, kShortScan) : candidates;
  }

  // One that has left the bag, most likely lately.
  const Entry& gone_entry(const BagContents& bag) {
    return bag.gone_at(bag.gone() - 1 - progress_.dice.logarithmic(bag.gone() - 1));
  }

  // Chance alone would seldom put in what is there, or what has just left.
  bool reuses_entry(FieldId field, Range range) {
    const BagStep& step = *uses_[field].put;
    if (follows_choice(field, step)) return choose(field, range, step, chosen_);
    chosen_for_ = nullptr;
    if (!style_ || style_->special_one_in == 0 || !progress_.dice.one_in(style_->special_one_in))
      return false;
    const BagContents& bag = bags_[step.bag];
    if (bag.gone() > 0 && progress_.dice.one_in(2))
      return choose(field, range, step, gone_entry(bag));
    return bag.size() > 0 && choose(field, range, step, bag.entry(styled_item(bag)));
  }

  std::optional<Value> draw_free(FieldId field, Range range, Value wish, Strategy& strategy) {
    const BagUse& use = uses_[field];
    if (use.put != nullptr && progress_.plan.fields[field].use != Use::count &&
        !has_other_rules(field) && reuses_entry(field, range)) {
      return chosen_[use.place];
    }
    if (use.exclusions.empty() || accepts(field, range, wish)) return wish;
    const BagStep& step = *use.exclusions.front();
    const BagContents& bag = bags_[step.bag];
    const bool is_single = step.values.size() == 1;
    for (std::size_t pick = 0; pick < kRandomPicks; ++pick) {
      const Value value =
          pick == 0 ? strategy.another(field, range) : uniform(progress_.dice, range);
      if (accepts(field, range, value)) return value;
    }
    for (std::size_t pick = 0; is_single && pick < std::min(kRandomPicks, bag.gone()); ++pick) {
      const Value value = bag.gone_at(bag.gone() - 1 - pick)[0];
      if (accepts(field, range, value)) return value;
    }
    // The cursor goes round the range, so that filling it takes linear time in all.
    const std::uint64_t candidates = std::min<std::uint64_t>(span_of(range), bag.different()) + 1;
    const bool may_be_full = !is_single || span_of(range) < bag.different();
    Value& cursor = cursors_[field];
    for (auto left = may_be_full ? scan_limit(field, candidates) : candidates; left > 0; --left) {
      cursor = cursor >= range.low && cursor < range.high ? cursor + 1 : range.low;
      if (accepts(field, range, cursor)) return cursor;
      if (candidates - left >= kShortScan && !may_be_full) ++progress_.effort;
    }
    return std::nullopt;
  }

  const std::vector<BagUse>& uses_;
  format::Bags bags_;
  KindPicker kinds_;
  std::optional<FillStyle> style_;  // none in a replay
  bool has_style_ = false;          // for this test
  std::vector<Value> cursors_;      // by field
  Entry chosen_{};                  // by the field chooser_, for the step chosen_for_
  FieldId chooser_ = 0;
  const BagStep* chosen_for_ = nullptr;
};

}  // namespace

void add_bag_rule(Plan& plan, RulePlan rule, const BagPlan& bags) {
  add_rule<BagRule>(plan, std::move(rule), bags);
}

}  // namespace refute::generators
