#include "driver/campaign/budget/budget.h"

#include <algorithm>
#include <utility>

#include "driver/campaign/budget/stopwatch.h"
#include "support/on_exit.h"

namespace refute::campaign {
namespace {

constexpr double kDefaultSearchSeconds = 10;
constexpr double kSearchSecondsPerFurtherSolution = 1;
constexpr double kShrinkSecondsPerFurtherSolution = 2;

// A command may end this many runs at the time limit after its time.
constexpr int kSpareRuns = 2;

// A solution may run this share of the search's time ahead of its turn.
constexpr double kSolutionLead = 0.1;

constexpr double kRepeatSecondsWhenSpent = 0.1;

constexpr double kLeastExaminingSeconds = 3;
constexpr double kMostShareHeldBack = 0.15;

// Sources are held to their shares of the time only after this long, so that the seed alone fixes a
// quick search. A count of cases asks for one that can be repeated on a busy machine too.
constexpr double kSecondsBeforeSharing = 2;
constexpr double kSecondsBeforeSharingCounted = 40;

}  // namespace

TimeAllowed time_allowed(const Settings& settings, std::size_t solutions, double time_limit) {
  const auto further = static_cast<double>(std::max<std::size_t>(solutions, 1) - 1);
  const double search = kDefaultSearchSeconds + kSearchSecondsPerFurtherSolution * further;
  return {.search = settings.seconds.value_or(settings.cases ? kUnlimited : search),
          .shrinking = settings.shrink_seconds.value_or(kDefaultShrinkSeconds +
                                                        kShrinkSecondsPerFurtherSolution * further),
          .shrinking_is_default = !settings.shrink_seconds,
          .last_run = kSpareRuns * time_limit,
          .counted = settings.cases.has_value()};
}

void TimeAllowed::hold_back_for_examining() {
  held_back = std::clamp(kLeastExaminingSeconds - shrinking, 0.0, kMostShareHeldBack * search);
  search -= held_back;
}

Budget::Budget(TimeAllowed allowed, Clock clock)
    : allowed_(allowed),
      clock_(clock ? std::move(clock) : [watch = Stopwatch()] { return watch.seconds(); }),
      changed_at_(clock_()) {}

double& Budget::Spent::of(Phase phase) {
  if (phase == Phase::replaying) return replaying;
  return phase == Phase::searching ? searching : shrinking;
}

Budget::Spent Budget::by_phase() const {
  const std::lock_guard lock(mutex_);
  Spent spent = before_;
  if (builds_ == 0) spent.of(phase_) += clock_() - changed_at_;
  return spent;
}

void Budget::change(Phase phase, int builds) {
  before_ = by_phase();
  changed_at_ = clock_();
  phase_ = phase;
  builds_ = builds;
}

void Budget::during(Phase phase, const std::function<void()>& work) {
  const auto enter = [this](Phase next) {
    const std::lock_guard lock(mutex_);
    change(next, builds_);
  };
  const OnExit restore([&, outer = phase_] { enter(outer); });
  enter(phase);
  work();
}

void Budget::while_building(const std::function<void()>& work) {
  const auto count = [this](int more) {
    const std::lock_guard lock(mutex_);
    change(phase_, builds_ + more);
  };
  count(1);
  const OnExit resume([&] { count(-1); });
  work();
}

void Budget::excuse_timeout(double seconds) {
  const std::lock_guard lock(mutex_);
  if (timeouts_excused_++ >= kSpareRuns) return;
  change(phase_, builds_);
  seconds = std::min(seconds, before_.of(phase_));
  before_.of(phase_) -= seconds;
  excused_ += seconds;
}

double Budget::spent() const {
  const std::lock_guard lock(mutex_);
  const Spent spent = by_phase();
  return spent.replaying + spent.searching + spent.shrinking + excused_;
}

double Budget::searched() const { return by_phase().searching; }

bool Budget::is_past(double share) const {
  const auto [replaying, searching, shrinking] = by_phase();
  return searching > allowed_.search * share ||
         replaying + searching + shrinking > allowed_.search + allowed_.shrinking;
}

double Budget::left_in_phase(double overrun) const {
  const std::lock_guard lock(mutex_);
  const Spent spent = by_phase();
  const double all = allowed_.search + allowed_.shrinking;
  const double left = all - spent.replaying - spent.searching - spent.shrinking;
  if (phase_ == Phase::replaying) return all * allowed_.replay_share - spent.replaying + overrun;
  if (phase_ == Phase::searching)
    return std::min(left, allowed_.search - spent.searching) + overrun;
  const double with_spare_run = left + allowed_.last_run / kSpareRuns;
  if (phase_ == Phase::examining) return with_spare_run + allowed_.held_back;
  return std::min(with_spare_run, allowed_.shrinking - spent.shrinking);
}

Budget::Deadline Budget::at_most(double seconds) const {
  return {*this, std::min(seconds, left_in_phase(0))};
}

Budget::Deadline Budget::for_repeats(double seconds) const {
  return {*this, is_spent() ? kRepeatSecondsWhenSpent : seconds};
}

Budget::Deadline Budget::for_one_failure(double share, double usual) const {
  return {*this,
          std::min(allowed_.shrinking_is_default ? usual : kUnlimited, share * left_in_phase(0))};
}

double Budget::shared_by_sources() const {
  const double least = allowed_.counted ? kSecondsBeforeSharingCounted : kSecondsBeforeSharing;
  return std::max(searched(), std::min(least, allowed_.search));
}

double Budget::for_each_solution(std::size_t solutions, std::size_t threads, bool by_now) const {
  const double seconds = by_now ? searched() + allowed_.search * kSolutionLead : kUnlimited;
  return std::min(seconds, allowed_.search) * static_cast<double>(threads) /
         static_cast<double>(solutions);
}

void Budget::cut_off(const std::string& program) const {
  const std::lock_guard lock(mutex_);
  if (!cut_off_) cut_off_ = program;
  throw OutOfTime();
}

std::optional<std::string> Budget::cut_off_program() const {
  const std::lock_guard lock(mutex_);
  return cut_off_;
}

double Budget::until_cutoff() const {
  const std::lock_guard lock(mutex_);
  return phase_ == Phase::confirming ? kUnlimited : left_in_phase(allowed_.last_run);
}

}  // namespace refute::campaign
