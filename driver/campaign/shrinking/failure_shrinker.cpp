#include "driver/campaign/shrinking/failure_shrinker.h"

#include <algorithm>
#include <utility>

#include "support/errors.h"

namespace refute::campaign {
namespace {

// Below this size a timeout is far more likely an endless loop than a slow algorithm, so it is
// first shrunk with a short limit.
constexpr std::size_t kHangInputBytes = 2048;
constexpr double kHangSeconds = 0.1;
constexpr double kHangShareOfTime = 1.0 / 3;

// Any other timeout must stay well over the limit, so each step is dear and few are taken.
constexpr double kWellOverLimit = 1.5;
constexpr double kTimeoutShrinkLimits = 5;

constexpr double kShareWithMoreToCome = 0.5;

// For a solution that fails some inputs only now and then. One that fails nine runs in ten gets
// through this many with a chance of 1 in 500.
constexpr std::size_t kRunsOfUnsteady = 60;

// Each further one follows a change of executor or of trust in the reference.
constexpr int kMostRestarts = 4;

// A crash or a timeout needs no answer, but its case is of more use with one.
constexpr double kAddedAnswerSeconds = 1;

void adopt(Solution& solution, ShrinkAttempt attempt) {
  solution.refute(std::move(attempt.best));
  if (attempt.note) solution.result.notes.push_back(std::move(*attempt.note));
}

}  // namespace

struct FailureShrinker::Job {
  Solution* solution;
  bool as_hang;
  ShrinkAttempt attempt;
  int restarts = 0;
  bool done = false;
  double answer_seconds = kAddedAnswerSeconds;

  const Refutation& first() const { return *solution->refutation; }
  bool is_timeout() const { return first().outcome.verdict == Verdict::time_limit; }
  bool has_gained() const { return attempt.best.test.input != first().test.input; }
};

void FailureShrinker::shrink(const Solutions& refuted, bool more_to_come) {
  std::vector<Job> jobs;
  for (Solution* solution : refuted) {
    if (solution->result.verdict == Verdict::flaky) continue;
    Job& job = jobs.emplace_back(Job{solution, false, {*solution->refutation}});
    job.as_hang = job.is_timeout() && job.first().test.input.size() <= kHangInputBytes;
  }
  const auto for_each_job = [&](Budget::Phase phase, const std::function<void(std::size_t)>& work) {
    budget.during(phase, [&] {
      workers.for_each(jobs.size(), [&](std::size_t i) {
        work(i);
        if (refuted.size() > 1 || jobs[i].done) jobs[i].solution->pool->stop_servers();
      });
    });
  };
  try {
    for_each_job(Budget::Phase::confirming,
                 [&](std::size_t i) { time_reference_on_timeout(jobs[i]); });
    std::erase_if(jobs, [](const Job& job) { return job.done; });
    while (!jobs.empty()) {
      for_each_job(Budget::Phase::shrinking, [&](std::size_t i) {
        const std::size_t waves = (jobs.size() - i - 1) / workers.count() + 1;
        shrink_warm(jobs[i],
                    (more_to_come ? kShareWithMoreToCome : 1) / static_cast<double>(waves));
      });
      for_each_job(Budget::Phase::confirming, [&](std::size_t i) {
        Job& job = jobs[i];
        const bool had_answer = job.first().test.expected.has_value();
        job.done = (job.is_timeout() ? confirm_timeout(job) : confirm(job)) ||
                   ++job.restarts == kMostRestarts;
        if (!job.done) {
          job.attempt = {.best = job.first(), .runs_each = job.attempt.runs_each};
          return;
        }
        if (job.solution->is_standing() || job.solution->refutation->reference_outlasted) return;
        Refutation& failure = *job.solution->refutation;
        add_answer(failure.test, had_answer, job.answer_seconds);
        if (failure.original) add_answer(*failure.original, had_answer, job.answer_seconds);
      });
      std::erase_if(jobs, [](const Job& job) { return job.done; });
    }
  } catch (const Interrupted&) {
    // A hang is not yet known to break the real limit.
    for (Job& job : jobs) {
      if (job.done || job.as_hang || !job.has_gained()) continue;
      Refutation& best = job.attempt.best;
      best.original = job.first().test;
      job.attempt.note = "Interrupted before the smaller input was confirmed; the original was.";
      adopt(*job.solution, std::move(job.attempt));
    }
    throw;
  }
}

void FailureShrinker::shrink_warm(Job& job, double share_of_time) {
  const Solution& solution = *job.solution;
  const double limit = solution.limits.cpu_seconds;
  const Budget::Deadline usual = budget.for_one_failure(share_of_time, kDefaultShrinkSeconds);
  if (job.as_hang) {
    return try_candidates(solution, kHangSeconds * solution.pool->program().allowance.time_factor,
                          budget.at_most(usual.left() * kHangShareOfTime), job.attempt);
  }
  if (job.is_timeout()) {
    // The last step must have room to run, and its result to be confirmed.
    const double step = limit * kWellOverLimit;
    const double seconds =
        budget.for_one_failure(share_of_time, limit * (kTimeoutShrinkLimits + 1) + step).left();
    return try_candidates(solution, step, budget.at_most(seconds - step - limit), job.attempt);
  }
  const Refutation& first = job.first();
  finishes_in_time([&] {
    while (!solution.pool->is_cold() &&
           judge.run(solution, first.test, Mode::warm).verdict != first.outcome.verdict) {
      solution.pool->step_down();
    }
  });
  try_candidates(solution, std::min(limit, time_for_smaller_input(first.outcome.run.cpu_seconds)),
                 usual, job.attempt);
}

// False if the smaller input does not hold, and shrinking should start again.
bool FailureShrinker::confirm(Job& job) {
  Solution& solution = *job.solution;
  Refutation& best = job.attempt.best;
  if (!job.has_gained()) {
    adopt(solution, std::move(job.attempt));
    return true;
  }
  const auto answer = best.test.expected;
  Outcome cold = confirmer.run_cold(solution, best.test);
  bool flaky = true;
  if (cold.failed()) {
    best.outcome = std::move(cold);
    flaky = confirmer.comes_and_goes(solution, best.test);
  } else if (best.test.expected != answer) {
    // What has come to light of the reference may explain the first failure too.
    Case first = job.first().test;
    if (confirmer.run_cold(solution, first).failed()) return false;
    solution.acquit();
    return true;
  } else if (auto again = confirmer.repeat(solution, best.test, Mode::cold).failure) {
    best.outcome = std::move(*again);
  } else if (confirmer.repeat(solution, job.first().test, Mode::cold).passed) {
    best = job.first();
  } else {
    return !solution.pool->step_down();
  }
  // The first failure was steady, and is of more use than a smaller one that seldom shows.
  if (flaky && best.test.input != job.first().test.input) {
    if (std::exchange(job.attempt.runs_each, kRunsOfUnsteady) != 1) return true;
    solution.result.notes.emplace_back(
        "It fails some smaller inputs only now and then, so its result depends on chance or on "
        "memory that it has not set.");
    return false;
  }
  confirm_original(job);
  adopt(solution, std::move(job.attempt));
  if (flaky) solution.result.verdict = Verdict::flaky;
  return true;
}

bool FailureShrinker::confirm_timeout(Job& job) {
  Refutation& best = job.attempt.best;
  if (job.has_gained()) best.outcome = judge.run(*job.solution, best.test, Mode::cold);
  if (best.outcome.verdict != Verdict::time_limit) {
    const bool worth_another_way = shrinks_every_timeout || !job.first().reference_outlasted;
    return !(std::exchange(job.as_hang, false) && worth_another_way);
  }
  if (auto& seconds = best.reference_outlasted; seconds && job.has_gained()) {
    if (oracle.ask(best.test.input, *seconds).kind != Answer::Kind::too_slow) seconds.reset();
  }
  if (best.original) best.original = job.first().test;
  adopt(*job.solution, std::move(job.attempt));
  return true;
}

// It may be another input of the generator's, which has so far only failed warm.
void FailureShrinker::confirm_original(Job& job) {
  std::optional<Case>& original = job.attempt.best.original;
  if (!original || original->input == job.first().test.input) return;
  if (!confirmer.run_cold(*job.solution, *original).failed()) original = job.first().test;
}

void FailureShrinker::time_reference_on_timeout(Job& job) {
  Solution& solution = *job.solution;
  if (!job.is_timeout() || !oracle.reference() || oracle.is_stand_in()) return;
  const double limit = solution.limits.cpu_seconds;
  const double seconds = std::min(
      limit,
      std::max(kAddedAnswerSeconds, budget.for_one_failure(kShareWithMoreToCome, limit).left()));
  const Answer answer = oracle.ask(job.first().test.input, seconds);
  job.answer_seconds = std::max(kAddedAnswerSeconds, 2 * answer.seconds);
  if (answer.kind != Answer::Kind::too_slow) return;
  solution.refutation->reference_outlasted = job.attempt.best.reference_outlasted = seconds;
  job.done = !job.as_hang && !shrinks_every_timeout;
}

void FailureShrinker::add_answer(Case& test, bool within_reach, double seconds) {
  if (!test.expected) {
    test.expected = within_reach ? oracle.remembered_answer(test.input, seconds)
                                 : oracle.answer_at_any_size(test.input, seconds);
    test.answer_from = AnswerFrom::reference;
  }
  oracle.vouch_for(test);
}

}  // namespace refute::campaign
