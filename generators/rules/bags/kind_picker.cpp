#include "generators/rules/bags/kind_picker.h"

#include "generators/rules/rule.h"

namespace refute::generators {

std::optional<Value> KindPicker::pick(FieldId selector, Range range, Value wish, Profile profile) {
  const std::vector<KindPlan>& kinds = plan_.uses[selector].kinds;
  Failures& failed = failures_[selector];
  const std::size_t line = progress_.input.columns[selector].size();
  if (std::exchange(failed.line, line) != line) failed.kinds.clear();
  wish = clamp_to(range, wish);
  // A line that leaves the bags alone, such as a question, is no part of the profile.
  const int direction = kinds[wish].direction == 0 ? 0 : wanted_direction(selector, profile);
  // What is asked of a kind, each level giving up one more thing.
  enum Demand { on_profile, looks_ahead, untried, possible };
  const auto suits = [&](Value kind, int level) {
    return (level > on_profile || direction == 0 || kinds[kind].direction == direction) &&
           (level > untried ||
            (std::ranges::count(failed.kinds, kind) == 0 && !seems_full(kinds[kind]))) &&
           is_possible(selector, kind) && (level > looks_ahead || leaves_enough(selector, kind));
  };
  const auto taking = [&](Value kind) {
    failed.kinds.push_back(kind);
    if (kinds[kind].direction != 0) last_direction_ = kinds[kind].direction;
    return kind;
  };
  const std::uint64_t count = span_of(range) + 1;
  for (int level = on_profile; level <= possible; ++level) {
    if (suits(wish, level)) return taking(wish);
    const std::uint64_t first = progress_.dice.below(count);
    for (std::uint64_t step = 0; step < count; ++step) {
      const Value kind = above(range.low, (first + step) % count);
      if (kind != wish && suits(kind, level)) return taking(kind);
    }
  }
  return std::nullopt;
}

int KindPicker::wanted_direction(FieldId selector, Profile profile) {
  const std::optional<BlockId> run = progress_.plan.fields[selector].run;
  if (!run) return 0;
  const std::size_t total = progress_.drafts[selector].row_length;
  const std::size_t done = total - 1 - static_cast<std::size_t>(progress_.rounds_left[*run]);
  return next_direction(profile, done, total, last_direction_, progress_.dice);
}

bool KindPicker::is_possible(FieldId selector, Value kind) {
  const auto is_met = [&](const BagEffect& effect) {
    return bags_.size(effect.bag) >= effect.least;
  };
  return std::ranges::all_of(plan_.uses[selector].kinds[kind].effects, is_met) &&
         progress_.allows(selector, {kind, kind});
}

// The bag may also hold values from outside the range.
bool KindPicker::seems_full(const KindPlan& kind) const {
  return std::ranges::any_of(kind.effects, [&](const BagEffect& effect) {
    return effect.absent &&
           bags_[effect.bag].different() > span_of(progress_.bounds(*effect.absent));
  });
}

bool KindPicker::can_follow(const KindPlan& next, const KindPlan& kind) const {
  return std::ranges::all_of(next.effects, [&](const BagEffect& each) {
    return size_after(kind, each.bag) >= each.least;
  });
}

bool KindPicker::leaves_enough(FieldId selector, Value kind) {
  const FieldPlan& planned = progress_.plan.fields[selector];
  if (!planned.run) return true;
  const BagUse& use = plan_.uses[selector];
  const Value left = progress_.rounds_left[*planned.run];
  for (BagId bag = 0; bag < progress_.plan.format.bags.size(); ++bag) {
    if (!can_meet_counts(selector, kind, bag, left)) return false;
  }
  for (const BagStep* step : use.after_run) {
    if (step->size && !can_reach_size(selector, use.kinds[kind], *step, left)) return false;
    if (step->needs_entry() && size_after(use.kinds[kind], step->bag) + left < 1) return false;
  }
  return left != 1 || allows_last_line(selector, use.kinds[kind]);
}

// Whether the lines that `exactly` still asks for fit, with those that must fill the bag for them.
bool KindPicker::can_meet_counts(FieldId selector, Value kind, BagId bag, Value left) {
  const std::vector<KindPlan>& kinds = plan_.uses[selector].kinds;
  Value lines = 0;
  Value size = size_after(kinds[kind], bag);
  Value kept = 0;  // entries that some line needs, and leaves there
  bool takes = false;
  for (const std::size_t rule : progress_.plan.fields[selector].rules) {
    const Owed owed = progress_.rules[rule]->owed(selector);
    const Value count = owed.count - (owed.symbol == kind ? 1 : 0);
    if (count <= 0 || owed.symbol >= std::ssize(kinds)) continue;
    const BagEffect effect = kinds[owed.symbol].on(bag);
    lines += count;
    size += count * effect.change;
    takes |= effect.change < 0;
    if (effect.change == 0) kept = std::max(kept, effect.least);
  }
  const Value missing = (takes ? 0 : kept) - size;
  if (missing <= 0) return true;
  const auto fills = [&](const KindPlan& each) {
    return each.on(bag).change > 0 && can_follow(each, kinds[kind]);
  };
  return std::ranges::any_of(kinds, fills) && lines + missing <= left;
}

// For a `require` on the size after the last line.
bool KindPicker::can_reach_size(FieldId selector, const KindPlan& kind, const BagStep& measure,
                                Value left) {
  Range changes = kEmptyRange;
  for (const KindPlan& each : plan_.uses[selector].kinds) {
    const BagEffect effect = each.on(measure.bag);
    const Value change = effect.may_empty ? -bags_.size(measure.bag) - 1 : effect.change;
    changes = is_empty(changes)
                  ? Range{change, change}
                  : Range{std::min(changes.low, change), std::max(changes.high, change)};
  }
  const Value size = size_after(kind, measure.bag);
  const Range reached{std::max<Value>(0, size + left * changes.low),
                      std::max<Value>(0, size + left * changes.high)};
  return progress_.allows(measure.size.value_or(0), reached);
}

// Where `require i < q` leaves the last line only kinds that need an entry.
bool KindPicker::allows_last_line(FieldId selector, const KindPlan& kind) {
  const Plan& plan = progress_.plan;
  const FieldPlan& planned = plan.fields[selector];
  if (planned.conditions.empty()) return true;
  const std::vector<Value> before = progress_.current;
  for (FieldId id = plan.blocks[planned.run.value_or(0)].start; id < selector; ++id) {
    if (plan.fields[id].use == Use::position) ++progress_.current[id];
    if (const auto bag = plan_.uses[id].measured) progress_.current[id] = size_after(kind, *bag);
  }
  const std::vector<KindPlan>& kinds = plan_.uses[selector].kinds;
  bool found = false;
  for (Value next = 0; next < std::ssize(kinds) && !found; ++next) {
    const auto holds = [&](std::size_t index) {
      return progress_.allows(plan.conditions[index], selector, {next, next});
    };
    found = can_follow(kinds[next], kind) && std::ranges::all_of(planned.conditions, holds);
  }
  progress_.current = before;
  return found;
}

}  // namespace refute::generators
