#include "driver/campaign/conviction.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "driver/campaign/minimise.h"
#include "driver/campaign/stopwatch.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// A solution that fails every other run gets through this many with a chance of 1 in 4,096.
constexpr std::size_t kRepeats = 12;
constexpr double kRepeatSeconds = 1;

// Below this size a timeout is far more likely an endless loop than a slow algorithm.
constexpr std::size_t kHangInputBytes = 2048;

struct Repeats {
  std::size_t passes = 0;
  std::optional<Outcome> failure;

  bool always_fails() const { return passes == 0; }
};

// Runs the case once, and again as often as is quick, until it has both passed and failed.
Repeats repeat(const Workbench& bench, const Contestant& contestant, const Case& test, Mode mode) {
  Repeats seen;
  const Stopwatch watch;
  for (std::size_t i = 0; i < kRepeats && watch.seconds() < kRepeatSeconds; ++i) {
    Outcome outcome = contestant.attempt(bench.jury, test, mode);
    if (outcome.failed()) {
      seen.failure = std::move(outcome);
    } else {
      ++seen.passes;
    }
    if (seen.failure && seen.passes > 0) break;
  }
  return seen;
}

// For a case that has just failed cold. Warm runs are the cheap way to raise a doubt.
bool comes_and_goes(const Workbench& bench, const Contestant& contestant, const Case& test) {
  return !repeat(bench, contestant, test, Mode::warm).always_fails() &&
         !repeat(bench, contestant, test, Mode::cold).always_fails();
}

void call_flaky(Contestant& contestant, const Case& test, const Outcome& failure) {
  contestant.refute(test, failure);
  contestant.result.verdict = Verdict::flaky;
  std::string& message = contestant.result.failure->message;
  message = fmt::format("passes this input in some fresh processes and fails it in others ({}: {})",
                        checker::in_words(failure.verdict), message);
}

void confirm_one(Workbench& bench, Suspicion& suspicion) {
  auto& [contestant, test, suspected] = suspicion;
  const auto first_answer = test.expected;
  if (suspected.verdict == Verdict::wrong_answer) bench.jury.vouch_for(test);
  const Outcome cold = contestant->attempt(bench.jury, test, Mode::cold);
  contestant->measure(cold.run.cpu_seconds, cold.run.peak_kb);
  if (cold.failed()) {
    contestant->refute(test, cold);
    if (cold.verdict != Verdict::time_limit && comes_and_goes(bench, *contestant, test)) {
      call_flaky(*contestant, test, cold);
    }
    return;
  }
  if (test.expected != first_answer) return;  // it was the reference's executor that erred
  if (suspected.verdict == Verdict::time_limit) {
    // Close to the limit, two runs may differ with nobody at fault.
    if (cold.run.cpu_seconds < contestant->limits.cpu_seconds / 2)
      contestant->runnable->step_down();
    return;
  }
  const auto again = repeat(bench, *contestant, test, Mode::cold).failure;
  if (again || suspected.cold) return call_flaky(*contestant, test, again.value_or(suspected));
  contestant->runnable->step_down();
}

void adopt(Contestant& contestant, const Minimised& best) {
  const Verdict verdict = contestant.result.verdict;
  contestant.refute(best.test, best.outcome);
  if (verdict == Verdict::flaky) call_flaky(contestant, best.test, best.outcome);
  contestant.result.failure->shrink = best.summary;
  contestant.result.failure->validated = best.validated;
  if (!best.note.empty()) contestant.result.notes.push_back(best.note);
}

Minimised shrunk_from(Workbench& bench, Contestant& contestant, const Minimised& original,
                      TimeoutTest timeout_test) {
  Minimised best = original;
  try {
    minimise(bench, contestant, timeout_test, best);
  } catch (const Interrupted&) {
    // A hang is not yet known to break the real limit.
    if (timeout_test == TimeoutTest::over_limit) adopt(contestant, best);
    throw;
  }
  return best;
}

void shrink_timeout(Workbench& bench, Contestant& contestant, const Minimised& original) {
  for (const TimeoutTest timeout_test : {TimeoutTest::hang, TimeoutTest::over_limit}) {
    if (timeout_test == TimeoutTest::hang && original.test.input.size() > kHangInputBytes) continue;
    Minimised best = shrunk_from(bench, contestant, original, timeout_test);
    if (best.test.input != original.test.input) {
      best.outcome = contestant.attempt(bench.jury, best.test, Mode::cold);
    }
    if (best.outcome.verdict == Verdict::time_limit) return adopt(contestant, best);
  }
}

// False if the warm executor led the shrinker to an input that passes cold.
bool shrink_steady_failure(Workbench& bench, Contestant& contestant, const Minimised& original) {
  Minimised best = shrunk_from(bench, contestant, original, TimeoutTest::over_limit);
  bench.jury.vouch_for(best.test);
  best.outcome = contestant.attempt(bench.jury, best.test, Mode::cold);
  if (!best.outcome.failed()) {
    const auto again = repeat(bench, contestant, best.test, Mode::cold).failure;
    if (!again) return false;
    best.outcome = *again;
    contestant.result.verdict = Verdict::flaky;
  } else if (comes_and_goes(bench, contestant, best.test)) {
    contestant.result.verdict = Verdict::flaky;
  }
  adopt(contestant, best);
  return true;
}

}  // namespace

void confirm(Workbench& bench, std::vector<Suspicion> suspicions) {
  const auto confirm_if = [&](bool timeout, Suspicion& suspicion) {
    if ((suspicion.outcome.verdict == Verdict::time_limit) != timeout) return;
    confirm_one(bench, suspicion);
    if (bench.is_crowded()) suspicion.contestant->runnable->rest();
  };
  bench.workers.for_each(suspicions.size(),
                         [&](std::size_t i) { confirm_if(false, suspicions[i]); });
  // Alone, so that no other run competes for the cache or the core.
  for (Suspicion& suspicion : suspicions) confirm_if(true, suspicion);
}

void shrink_failure(Workbench& bench, Contestant& contestant) {
  if (contestant.result.verdict == Verdict::flaky) return;
  const Minimised original{*contestant.refuted_by, contestant.refuting_outcome};
  if (original.outcome.verdict == Verdict::time_limit) {
    return shrink_timeout(bench, contestant, original);
  }
  Runnable& runnable = *contestant.runnable;
  while (!runnable.is_cold() && contestant.attempt(bench.jury, original.test, Mode::warm).verdict !=
                                    original.outcome.verdict) {
    runnable.step_down();
  }
  while (!shrink_steady_failure(bench, contestant, original)) {
    if (!repeat(bench, contestant, original.test, Mode::cold).always_fails()) {
      return call_flaky(contestant, original.test, original.outcome);
    }
    if (!runnable.step_down()) return;
  }
}

}  // namespace refute::campaign
