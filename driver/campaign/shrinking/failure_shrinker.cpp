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

// Each further one follows a change of executor or of trust in the reference.
constexpr int kMostAttempts = 4;

// A crash or a timeout needs no answer, but its case is of more use with one.
constexpr double kAddedAnswerSeconds = 1;

void adopt(Solution& solution, Minimised minimised) {
  solution.refute(std::move(minimised.best));
  if (minimised.note) solution.result.notes.push_back(std::move(*minimised.note));
}

}  // namespace

struct FailureShrinker::Job {
  Solution* solution;
  bool as_hang;
  Minimised minimised;
  int attempts = 0;
  bool done = false;

  const Refutation& first() const { return *solution->refutation; }
  bool is_timeout() const { return first().outcome.verdict == Verdict::time_limit; }
  bool has_gained() const { return minimised.best.test.input != first().test.input; }
};

void FailureShrinker::shrink(const Solutions& refuted, bool more_to_come) {
  std::vector<Job> jobs;
  for (Solution* solution : refuted) {
    if (solution->result.verdict == Verdict::flaky) continue;
    Job& job = jobs.emplace_back(Job{solution, false, {*solution->refutation}});
    job.as_hang = job.is_timeout() && job.first().test.input.size() <= kHangInputBytes;
  }
  const auto for_each_job = [&](Budget::Phase phase, const std::function<void(std::size_t)>& work) {
    budget_.during(phase, [&] {
      workers_.for_each(jobs.size(), [&](std::size_t i) {
        work(i);
        if (refuted.size() > 1 || jobs[i].done) jobs[i].solution->pool->stop_servers();
      });
    });
  };
  try {
    while (!jobs.empty()) {
      for_each_job(Budget::Phase::shrinking, [&](std::size_t i) {
        const std::size_t waves = (jobs.size() - i - 1) / workers_.count() + 1;
        minimise(jobs[i], (more_to_come ? kShareWithMoreToCome : 1) / static_cast<double>(waves));
      });
      for_each_job(Budget::Phase::confirming, [&](std::size_t i) {
        Job& job = jobs[i];
        job.done = (job.is_timeout() ? settle_timeout(job) : settle(job)) ||
                   ++job.attempts == kMostAttempts;
        if (job.done) add_answer(job.solution->refutation->test);
        if (!job.done) job.minimised = {job.first()};
      });
      std::erase_if(jobs, [](const Job& job) { return job.done; });
    }
  } catch (const Interrupted&) {
    // A hang is not yet known to break the real limit.
    for (Job& job : jobs) {
      if (!job.done && !job.as_hang) adopt(*job.solution, std::move(job.minimised));
    }
    throw;
  }
}

void FailureShrinker::minimise(Job& job, double share_of_time) {
  const Solution& solution = *job.solution;
  const double limit = solution.limits.cpu_seconds;
  Minimiser::Terms terms{
      std::min(limit, time_for_smaller_input(job.first().outcome.run.cpu_seconds)),
      budget_.for_one_failure(share_of_time, kDefaultShrinkSeconds)};
  if (job.as_hang) {
    terms = {kHangSeconds * solution.pool->program().allowance.time_factor,
             budget_.at_most(terms.deadline.left() * kHangShareOfTime)};
  } else if (job.is_timeout()) {
    // The last step must have room to run.
    const double step = limit * kWellOverLimit;
    const double seconds =
        budget_.for_one_failure(share_of_time, limit * kTimeoutShrinkLimits + step).left();
    terms = {step, budget_.at_most(seconds - step)};
  } else {
    const auto fails_warm_too = [&] {
      return judge_.run(solution, job.first().test, Mode::warm).verdict ==
             job.first().outcome.verdict;
    };
    finishes_in_time([&] {
      while (!solution.pool->is_cold() && !fails_warm_too()) solution.pool->step_down();
    });
  }
  minimiser_.minimise(solution, terms, job.minimised);
}

// False if the smaller input does not hold, and shrinking should start again.
bool FailureShrinker::settle(Job& job) {
  Solution& solution = *job.solution;
  Refutation& best = job.minimised.best;
  if (!job.has_gained()) {
    adopt(solution, std::move(job.minimised));
    return true;
  }
  const auto answer = best.test.expected;
  best.outcome = confirmer_.run_cold(solution, best.test);
  bool flaky = true;
  if (best.outcome.failed()) {
    flaky = confirmer_.comes_and_goes(solution, best.test);
  } else if (best.test.expected != answer) {
    return false;
  } else if (auto again = confirmer_.repeat(solution, best.test, Mode::cold).failure) {
    best.outcome = std::move(*again);
  } else if (confirmer_.repeat(solution, job.first().test, Mode::cold).passed) {
    best = job.first();
  } else {
    return !solution.pool->step_down();
  }
  adopt(solution, std::move(job.minimised));
  if (flaky) solution.result.verdict = Verdict::flaky;
  return true;
}

bool FailureShrinker::settle_timeout(Job& job) {
  Refutation& best = job.minimised.best;
  if (job.has_gained()) best.outcome = judge_.run(*job.solution, best.test, Mode::cold);
  if (best.outcome.verdict != Verdict::time_limit) return !std::exchange(job.as_hang, false);
  adopt(*job.solution, std::move(job.minimised));
  return true;
}

void FailureShrinker::add_answer(Case& test) {
  if (!test.expected) {
    test.expected = oracle_.remembered_answer(test.input, kAddedAnswerSeconds);
    test.answer_from = AnswerFrom::reference;
  }
  oracle_.vouch_for(test);
}

}  // namespace refute::campaign
