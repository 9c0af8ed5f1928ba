#include "generators/planning/bag_plan.h"

#include <variant>

namespace refute::generators {
namespace {

using Action = BagStep::Action;

struct StepSite {
  const BagStep* step;
  BlockId block;
  std::size_t statement;
};

// In reading order.
void collect_steps(const format::Format& format, BlockId block, std::vector<StepSite>& sites) {
  const std::vector<format::Statement>& statements = format.blocks[block].statements;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    if (const auto* step = std::get_if<BagStep>(&statements[at])) {
      sites.push_back({step, block, at});
    } else if (const auto* repeat = std::get_if<format::Repeat>(&statements[at])) {
      collect_steps(format, repeat->body, sites);
    } else if (const auto* choice = std::get_if<format::Choice>(&statements[at])) {
      for (const BlockId kind : choice->kinds) collect_steps(format, kind, sites);
    }
  }
}

class BagPlanner {
 public:
  explicit BagPlanner(Plan& plan) : plan_(plan), format_(plan.format) {
    collect_steps(format_, 0, sites_);
    bags_.uses.resize(format_.fields.size());
  }

  void run() {
    for (const StepSite& site : sites_) note_uses(site);
    for (BlockId block = 0; block < format_.blocks.size(); ++block) {
      for (const format::Statement& statement : format_.blocks[block].statements) {
        if (const auto* choice = std::get_if<format::Choice>(&statement)) plan_choice(*choice);
      }
    }
    format::ConstraintBase all{.where = sites_.front().step->where};
    std::vector<FieldId> watched;
    for (FieldId id = 0; id < format_.fields.size(); ++id) {
      const BagUse& use = bags_.uses[id];
      if (plan_.fields[id].steered) plan_.fields[id].draft_is_legal = false;
      if (use.taken_at_once != nullptr) watched.push_back(id);
      if (plan_.fields[id].use != Use::position) all.fields.push_back(id);
      if (use.measured) plan_.fields[id].steady = false;  // so that it is not drafted
    }
    if (all.fields.empty()) return;
    RulePlan rule(plan_, all, 0);
    rule.watched = std::move(watched);
    for (const StepSite& site : sites_) ask_for_entries(rule, site);
    plan_.bag_rule = plan_.rules.size();
    add_bag_rule(plan_, std::move(rule), bags_);
  }

 private:
  // Whether the field is on a line before the step, with nothing between that may fill the bag.
  bool leads_to(FieldId id, const StepSite& site) const {
    const std::vector<format::Statement>& statements = format_.blocks[site.block].statements;
    for (std::size_t at = site.statement; at-- > 0;) {
      if (const auto* line = std::get_if<format::Line>(&statements[at])) {
        const auto is_it = [&](const auto& item) {
          return std::holds_alternative<FieldId>(item) && std::get<FieldId>(item) == id;
        };
        if (std::ranges::any_of(line->items, is_it)) return true;
        continue;
      }
      const auto* step = std::get_if<BagStep>(&statements[at]);
      if (step == nullptr || step->fills(site.step->bag)) return false;
    }
    return false;
  }

  void note_uses(const StepSite& site) {
    const BagStep& step = *site.step;
    if (step.size) bags_.uses[*step.size].measured = step.bag;
    if (step.action == Action::put_range) return;
    std::optional<FieldId> last;
    for (std::size_t place = 0; place < step.values.size(); ++place) {
      const Expr& value = step.values[place];
      if (value.op != Expr::Op::field || !leads_to(value.field, site)) continue;
      if (step.puts() && !format_.fields[value.field].dimensions.empty()) continue;
      BagUse& use = bags_.uses[value.field];
      plan_.fields[value.field].steered = true;
      last = std::max(last.value_or(0), value.field);
      if (use.source == nullptr && (step.needs_entry() || (step.puts() && use.put == nullptr))) {
        (step.puts() ? use.put : use.source) = &step;
        use.place = place;
      }
      if (step.takes() && !format_.fields[value.field].dimensions.empty())
        use.taken_at_once = &step;
    }
    if (last && step.action == Action::lacks) bags_.uses[*last].exclusions.push_back(&step);
  }

  // What `require len(bag) > 0` or `k in 1..len(bag)` asks of the size, as far as bounds show it.
  Value least_size(FieldId size, FieldId selector, Value kind) const {
    constexpr Value kMostSought = 16;  // the conditions themselves still hold beyond it
    std::vector<Range> ranges = plan_.declared;
    ranges[selector] = {kind, kind};
    const auto fails = [&](std::size_t index) {
      return estimate_of(plan_.conditions[index].test.expr, ranges) == kSurelyFalse;
    };
    Value least = 0;
    for (; least < kMostSought; ++least) {
      ranges[size] = {least, least};
      if (std::ranges::none_of(plan_.fields[selector].conditions, fails)) break;
    }
    return least;
  }

  KindPlan plan_kind(const format::Choice& choice, Value index) const {
    const BlockId block = choice.kinds[index];
    KindPlan kind;
    for (FieldId id = choice.selector; id-- > 0 && bags_.uses[id].measured;) {
      if (format_.fields[id].block != format_.fields[choice.selector].block) break;
      const BagId bag = bags_.uses[id].measured.value_or(0);
      if (std::ranges::count(kind.effects, bag, &BagEffect::bag) > 0) break;
      kind.effects.push_back({bag, least_size(id, choice.selector, index)});
    }
    const auto effect_on = [&](BagId bag) -> BagEffect& {
      const auto found = std::ranges::find(kind.effects, bag, &BagEffect::bag);
      return found != kind.effects.end() ? *found : kind.effects.emplace_back(BagEffect{bag});
    };
    Value total = 0;
    for (const StepSite& site : sites_) {
      if (!format::encloses(format_, block, site.block)) continue;
      const BagStep& step = *site.step;
      BagEffect& effect = effect_on(step.bag);
      const Value change = step.puts() ? 1 : step.takes() ? -1 : 0;
      total += step.action == Action::clear ? -1 : step.into ? 0 : change;
      effect.may_empty |= step.action == Action::clear || (site.block != block && step.takes());
      if (site.block != block) {
        // How often it comes is not known yet; it may be never, so it needs nothing.
        effect.change += std::max<Value>(change, 0);
        continue;
      }
      if (step.needs_entry()) effect.least = std::max(effect.least, 1 - effect.change);
      effect.change += change;
      const bool is_one_field = step.values.size() == 1 && step.values[0].op == Expr::Op::field;
      if (step.action == Action::lacks && is_one_field) {
        const format::Field& field = format_.fields[step.values[0].field];
        if (is_settled_before(field.low, choice.selector) &&
            is_settled_before(field.high, choice.selector)) {
          effect.absent = step.values[0].field;
        }
      }
      if (step.into) ++effect_on(*step.into).change;
    }
    kind.direction = total > 0 ? 1 : total < 0 ? -1 : 0;
    return kind;
  }

  void plan_choice(const format::Choice& choice) {
    BagUse& use = bags_.uses[choice.selector];
    FieldPlan& selector = plan_.fields[choice.selector];
    for (Value kind = 0; kind < std::ssize(choice.kinds); ++kind) {
      use.kinds.push_back(plan_kind(choice, kind));
      selector.steered |= !use.kinds.back().effects.empty();
    }
    if (!selector.run) return;
    const auto is_inside = [&](const StepSite& site) {
      return format::encloses(format_, *selector.run, site.block);
    };
    std::vector<bool> seen(format_.bags.size());
    const auto after = std::find_if(sites_.rbegin(), sites_.rend(), is_inside).base();
    for (const StepSite& site : std::span(after, sites_.end())) {
      if (seen[site.step->bag]) continue;
      seen[site.step->bag] = true;
      if (!is_optional(site.block, 0)) use.after_run.push_back(site.step);
    }
  }

  bool is_optional(BlockId block, BlockId scope) const {
    for (const BlockId at : plan_.blocks[block].outward) {
      if (at == scope) break;
      if (plan_.blocks[at].taken) return true;
    }
    return false;
  }

  // The entries that a step names in one round of the scope, were every kind of line taken. Empty
  // if that depends on values which differ within the round.
  std::optional<Expr> count_entries(const StepSite& site, BlockId scope) const {
    if (!format::encloses(format_, scope, site.block)) return std::nullopt;
    const BagStep& step = *site.step;
    Expr count = number(1);
    for (const Expr& value : step.values) {
      if (value.op == Expr::Op::field && !format_.fields[value.field].dimensions.empty())
        count = plan_.fields[value.field].per_round[0].expr;
    }
    if (step.action == Action::put_range)
      count = combine(Expr::Op::max, width_between(step.values[0], step.values[1]), number(0));
    for (const BlockId at : plan_.blocks[site.block].outward) {
      if (at == scope) break;
      if (const std::optional<Expr>& rounds = plan_.blocks[at].rounds)
        count = times(*rounds, count);
    }
    return is_fixed_in(count, scope) ? std::optional(count) : std::nullopt;
  }

  bool is_fixed_in(const Expr& expr, BlockId scope) const {
    return std::ranges::all_of(format::mentioned_fields(expr), [&](FieldId id) {
      return format::encloses(format_, format_.fields[id].block, scope) && !bags_.uses[id].measured;
    });
  }

  bool share_a_repeat(BlockId one, BlockId other, BlockId scope) const {
    for (const BlockId at : plan_.blocks[one].outward) {
      if (at == scope) break;
      if (plan_.blocks[at].rounds && format::encloses(format_, at, other)) return true;
    }
    return false;
  }

  // The least number of lines of the kind in one round of the scope, if `exactly` sets one.
  std::optional<Expr> least_lines(BlockId kind, BlockId scope) const {
    const std::optional<Expr>& taken = plan_.blocks[kind].taken;
    for (const format::Constraint& constraint : format_.blocks[scope].constraints) {
      const auto* exactly = std::get_if<format::Exactly>(&constraint);
      if (taken && exactly != nullptr && exactly->fields[0] == taken->operands[0].field &&
          exactly->symbol == taken->operands[1].constant && exactly->limits.low &&
          is_fixed_in(*exactly->limits.low, scope)) {
        return exactly->limits.low;
      }
    }
    return std::nullopt;
  }

  // A step that must come needs as many entries put before it as it and the earlier ones take.
  void ask_for_entries(RulePlan rule, const StepSite& site) {
    const BagStep& step = *site.step;
    const BlockId scope = format_.bags[step.bag].scope;
    if (!step.needs_entry()) return;
    const bool is_kind = is_optional(site.block, scope);
    const std::optional<Expr> count =
        is_kind ? least_lines(site.block, scope) : count_entries(site, scope);
    if (!count) return;
    Expr needed = step.takes() ? *count : number(1);
    Expr supplied = number(0);
    for (const StepSite& other : sites_) {
      std::optional<Expr> entries = count_entries(other, scope);
      const bool shares_repeat = share_a_repeat(site.block, other.block, scope);
      if (other.step->fills(step.bag) && (&other < &site || shares_repeat)) {
        if (!entries) return;
        if (is_kind && other.block != site.block &&
            are_kinds_of_one_choice(site.block, other.block))
          entries = combine(Expr::Op::subtract, *entries, *count);
        supplied = combine(Expr::Op::add, supplied, *entries);
      } else if (other.step->takes() && other.step->bag == step.bag && &other < &site && entries &&
                 !is_optional(other.block, scope) && (step.takes() || !shares_repeat)) {
        needed = combine(Expr::Op::add, needed, *entries);
      }
    }
    rule.scope = scope;
    rule.start = format_.fields.size();
    rule.where = step.where;
    plan_.ask(rule, plan_.unless_none(*count, at_most(needed, supplied)));
  }

  bool are_kinds_of_one_choice(BlockId one, BlockId other) const {
    const auto selector = [&](BlockId kind) {
      const std::optional<Expr>& taken = plan_.blocks[kind].taken;
      return taken ? std::optional(taken->operands[0].field) : std::nullopt;
    };
    return selector(one) == selector(other);
  }

  Plan& plan_;
  const format::Format& format_;
  std::vector<StepSite> sites_;
  BagPlan bags_;
};

}  // namespace

BagEffect KindPlan::on(BagId bag) const {
  const auto found = std::ranges::find(effects, bag, &BagEffect::bag);
  return found != effects.end() ? *found : BagEffect{bag};
}

void mark_bag_counts(Plan& plan) {
  std::vector<StepSite> sites;
  collect_steps(plan.format, 0, sites);
  for (const StepSite& site : sites) {
    if (site.step->action != Action::put_range) continue;
    for (const FieldId id : format::mentioned_fields(site.step->values[1])) {
      if (plan.fields[id].use == Use::number) plan.fields[id].use = Use::count;
    }
  }
}

void plan_bags(Plan& plan) {
  if (!plan.format.bags.empty()) BagPlanner(plan).run();
}

}  // namespace refute::generators
