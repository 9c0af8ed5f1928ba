#include "generators/rules/total.h"

#include <set>

namespace refute::generators {
namespace {

// Beyond any total, yet far from overflowing.
constexpr Wide kNoLimit = Wide{1} << 100;

}  // namespace

// It watches what bounds its term, whether a line is of the kind that has one, and any limit that
// is read after the values.
TotalPlan::TotalPlan(const Plan& plan, RulePlan& rule, Expr each, const format::TotalLimits& limits)
    : term(plan.format, std::move(each)) {
  const FieldId last = std::ranges::max(rule.fields);
  const format::Field& summed = plan.format.fields[last];
  std::set<FieldId> watched(rule.fields.begin(), rule.fields.end());
  for (const FieldId id : term.reads) {
    if (id >= rule.start && summed.dimensions.empty() &&
        plan.format.fields[id].block == summed.block) {
      watched.insert(id);
    }
  }
  if (const auto& is_taken = plan.blocks[summed.block].taken;
      is_taken && summed.block != rule.scope) {
    watched.insert(taken.emplace(plan.format, *is_taken).reads.back());
  }
  rule.met_by_reshaping = rule.is_one_run;
  const auto limit = [&](const Expr& expr) {
    rule.met_by_reshaping &= is_settled_before(expr, rule.start);
    Formula formula(plan.format, expr);
    watched.insert(std::ranges::upper_bound(formula.reads, last), formula.reads.end());
    return formula;
  };
  if (limits.low) low = limit(*limits.low);
  if (limits.high) high = limit(*limits.high);
  rule.watched.assign(watched.begin(), watched.end());
}

void TotalRule::open() {
  total_ = 0;
  outlook_.reset();
}

const TotalRule::Outlook& TotalRule::outlook() {
  if (outlook_ && outlook_->later_counts == progress_.later_counts) return *outlook_;
  const Room limits{
      planned_.low ? progress_.estimate(*planned_.low, plan_.start).low : -kNoLimit,
      planned_.high ? progress_.estimate(*planned_.high, plan_.start).high : kNoLimit};
  return outlook_.emplace(
      Outlook{limits, progress_.estimate(planned_.term, plan_.start), progress_.later_counts});
}

TotalRule::Room TotalRule::room() {
  const Outlook& ahead = outlook();
  const Range left = progress_.values_left(last_, plan_.scope);
  const Wide least = Wide{ahead.term.low} * (ahead.term.low < 0 ? left.high : left.low);
  const Wide most = Wide{ahead.term.high} * (ahead.term.high > 0 ? left.high : left.low);
  return {ahead.limits.low - total_ - most, ahead.limits.high - total_ - least};
}

Wide TotalRule::target_for_run(Wide drafted, std::size_t terms, const Strategy& strategy) {
  const Value later = progress_.values_left(last_, plan_.scope).high;
  Wide target = drafted;
  if (later > 0 && !strategy.replays()) {
    // A fair share, rounded at random: or the first run would use up the upper limit, and the
    // last would have to make up the lower one.
    const std::size_t all = static_cast<std::size_t>(later) + terms;
    const Wide rounding = progress_.dice.below(all);
    const auto share = [&](Wide limit) { return ((limit - total_) * terms + rounding) / all; };
    if (planned_.high) target = std::min(target, share(outlook().limits.high));
    if (planned_.low) target = std::max(target, share(outlook().limits.low));
  }
  const Room allowed = room();
  return std::max(allowed.low, std::min(target, allowed.high));
}

bool TotalRule::allows(FieldId field, Range tried) {
  if (planned_.taken && field == planned_.taken->reads.back()) {
    // A line of another kind adds nothing, and the later ones must make up for that.
    if (progress_.estimate(*planned_.taken, field, tried).high > 0) return true;
    const Room allowed = room();
    return allowed.low <= 0 && allowed.high >= 0;
  }
  if (field <= last_) return allows_in_term(field, tried);
  // A limit that is read after all the terms.
  return (!planned_.low || progress_.estimate(*planned_.low, field, tried).low <= total_) &&
         (!planned_.high || progress_.estimate(*planned_.high, field, tried).high >= total_);
}

}  // namespace refute::generators
