#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

#include "driver/campaign/settings.h"

namespace refute::campaign {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
constexpr double kDefaultShrinkSeconds = 60;

// A helper program was stopped because its phase had no time left. Nobody is at fault.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("out of time") {}
};

// False if `work` was cut off.
template <class Work>
bool finishes_in_time(Work&& work) {
  try {
    work();
    return true;
  } catch (const OutOfTime&) {
    return false;
  }
}

struct TimeAllowed {
  double search = kUnlimited;
  double shrinking = kUnlimited;  // of all failures together, confirming them included
  bool shrinking_is_default = false;
  double last_run = 0;        // how far past the search's end a run that has begun may go on
  double replay_share = 0.5;  // of both, for stored cases
  bool counted = false;       // a number of cases was asked for, so the run should be repeatable
  double held_back = 0;       // from the search, for examining

  // Makes sure of some time for examining: what shrinking's cannot spare is taken from the search.
  void hold_back_for_examining();
};

// What the settings allow a search among this many solutions.
TimeAllowed time_allowed(const Settings& settings, std::size_t solutions, double time_limit);

// Answers "is there time left?". Waiting for a build is never counted. Threads may share it.
class Budget {
 public:
  using Clock = std::function<double()>;  // in seconds; by default the wall clock

  enum class Phase {
    replaying,  // stored cases, on time that the other phases can spare
    searching,
    confirming,  // paid for as shrinking, but never cut off, as a verdict must be sound
    shrinking,
    examining,  // solutions that have passed, for suspicions; paid for as shrinking, if it can be
  };

  class Deadline {
   public:
    double left() const { return end_ - budget_->spent(); }
    bool has_passed() const { return left() <= 0; }

   private:
    friend Budget;
    Deadline(const Budget& budget, double seconds)
        : budget_(&budget), end_(budget.spent() + seconds) {}

    const Budget* budget_;
    double end_;
  };

  explicit Budget(TimeAllowed allowed, Clock clock = {});

  // For the main thread. The phase is `searching` outside these calls.
  void during(Phase phase, const std::function<void()>& work);

  // Stops the clocks while `work` builds something.
  void while_building(const std::function<void()>& work);

  // A run that timed out, and the run that confirms it, are not counted. Later ones are.
  void excuse_timeout(double seconds);

  double spent() const;
  double searched() const;
  double search_allowed() const { return allowed_.search; }

  // Whether that share of the search's time has gone.
  bool is_past(double share) const;

  // Whether all phases together have had their time.
  bool is_spent() const { return is_past(kUnlimited); }

  // For a step that is not worth more than `seconds`, and must end with its phase.
  Deadline at_most(double seconds) const;

  // For repeating a run to be sure of it. A little is granted even when all time is spent.
  Deadline for_repeats(double seconds) const;

  // For shrinking one failure, which may have that share of what is left. Unless the user has set
  // the time, it gets no more than is `usual`.
  Deadline for_one_failure(double share, double usual) const;

  // The time against which a source's own is measured.
  double shared_by_sources() const;

  // How long each of that many solutions may have run by now, or by the search's end, on all the
  // threads together.
  double for_each_solution(std::size_t solutions, std::size_t threads, bool by_now) const;

  // Throws OutOfTime, and remembers the first program that it was thrown for.
  [[noreturn]] void cut_off(const std::string& program) const;
  std::optional<std::string> cut_off_program() const;

  // How long a helper program that starts now may run.
  double until_cutoff() const;

 private:
  struct Spent {
    double replaying = 0;
    double searching = 0;
    double shrinking = 0;

    double& of(Phase phase);
  };
  Spent by_phase() const;
  void change(Phase phase, int builds);
  double left_in_phase(double overrun) const;

  const TimeAllowed allowed_;
  const Clock clock_;
  mutable std::recursive_mutex mutex_;
  Phase phase_ = Phase::searching;
  int builds_ = 0;
  int timeouts_excused_ = 0;
  double excused_ = 0;
  mutable std::optional<std::string> cut_off_;
  Spent before_;  // the last change
  double changed_at_;
};

}  // namespace refute::campaign
