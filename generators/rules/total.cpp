#include "generators/rules/total.h"

namespace refute::generators {
namespace {

// Beyond any total, yet far from overflowing.
constexpr Wide kNoLimit = Wide{1} << 100;

}  // namespace

void TotalRule::open() {
  total_ = 0;
  outlook_.reset();
}

const TotalRule::Outlook& TotalRule::outlook() {
  if (outlook_ && outlook_->later_counts == progress_.later_counts) return *outlook_;
  const Room limits{plan_.low ? progress_.estimate(*plan_.low, plan_.start).low : -kNoLimit,
                    plan_.high ? progress_.estimate(*plan_.high, plan_.start).high : kNoLimit};
  return outlook_.emplace(
      Outlook{limits, progress_.estimate(plan_.term, plan_.start), progress_.later_counts});
}

TotalRule::Room TotalRule::room() {
  const Outlook& ahead = outlook();
  const Range left = progress_.values_left(last_, plan_.scope);
  const Wide least = Wide{ahead.term.low} * (ahead.term.low < 0 ? left.high : left.low);
  const Wide most = Wide{ahead.term.high} * (ahead.term.high > 0 ? left.high : left.low);
  return {ahead.limits.low - total_ - most, ahead.limits.high - total_ - least};
}

Wide TotalRule::target_for_run(Wide drafted, std::size_t terms, const Source& source) {
  const Value later = progress_.values_left(last_, plan_.scope).high;
  Wide target = drafted;
  if (later > 0 && !source.replays()) {
    // A fair share, rounded at random: or the first run would use up the upper limit, and the
    // last would have to make up the lower one.
    const std::size_t all = static_cast<std::size_t>(later) + terms;
    const Wide rounding = progress_.dice.below(all);
    const auto share = [&](Wide limit) { return ((limit - total_) * terms + rounding) / all; };
    if (plan_.high) target = std::min(target, share(outlook().limits.high));
    if (plan_.low) target = std::max(target, share(outlook().limits.low));
  }
  const Room allowed = room();
  return std::max(allowed.low, std::min(target, allowed.high));
}

bool TotalRule::allows(FieldId field, Range trial) {
  if (plan_.taken && field == plan_.taken->reads.back()) {
    // A line of another kind adds nothing, and the later ones must make up for that.
    if (progress_.estimate(*plan_.taken, field, trial).high > 0) return true;
    const Room allowed = room();
    return allowed.low <= 0 && allowed.high >= 0;
  }
  if (field <= last_) return allows_in_term(field, trial);
  // A limit that is read after all the terms.
  return (!plan_.low || progress_.estimate(*plan_.low, field, trial).low <= total_) &&
         (!plan_.high || progress_.estimate(*plan_.high, field, trial).high >= total_);
}

}  // namespace refute::generators
