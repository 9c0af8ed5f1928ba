#include "driver/campaign/judging/confirmer.h"

#include <algorithm>
#include <utility>

namespace refute::campaign {
namespace {

// A solution that fails every other run gets through this many with a chance of 1 in 4,096.
constexpr std::size_t kRepeats = 12;
constexpr double kRepeatSeconds = 1;

// The inputs that a reference declines first are small.
constexpr double kShareOfLimitOnDeclined = 0.1;

}  // namespace

bool Confirmer::confirm(Solution& solution, Case& test, const Outcome& unconfirmed) const {
  if (!may_convict_on(solution, test, unconfirmed.verdict)) return false;
  const auto first_answer = test.expected;
  const Outcome cold = run_cold(solution, test);
  solution.measure(cold.run.cpu_seconds, cold.run.peak_kb);
  if (cold.failed()) {
    solution.refute({test, cold});
    if (cold.verdict != Verdict::time_limit && comes_and_goes(solution, test)) {
      solution.call_flaky(test, cold);
    }
    return true;
  }
  if (cold.is_void()) {
    solution.note_void(cold);
    return false;
  }
  if (test.expected != first_answer) return false;
  if (unconfirmed.verdict == Verdict::time_limit) {
    // Close to the limit, two runs may differ with nobody at fault.
    if (cold.run.cpu_seconds < solution.limits.cpu_seconds / 2) solution.pool->step_down();
    solution.note_pass(test, cold);
    return false;
  }
  if (unconfirmed.verdict == Verdict::wrong_answer) oracle_.vouch_for(test);
  if (test.expected != first_answer) return false;  // it was the reference that erred
  const auto again = repeat(solution, test, Mode::cold).failure;
  if (again || unconfirmed.cold) {
    solution.call_flaky(test, again.value_or(unconfirmed));
    return true;
  }
  solution.pool->step_down();
  return false;
}

// Where the reference cannot tell whether the input is legal, the failure counts only against a
// solution that illegal inputs do not make fail in that way.
bool Confirmer::may_convict_on(Solution& solution, Case& test, Verdict verdict) const {
  if (test.expected) return true;
  const Oracle::Ruling ruling =
      test.validated
          ? oracle_.ruling_on(test.input, kRulingSeconds)
          : oracle_.ruling_on_guess(test.input, kRulingSeconds, verdict == Verdict::time_limit);
  if (ruling != Oracle::Ruling::unknown) return ruling == Oracle::Ruling::legal;
  test.validated = false;
  const double seconds = kShareOfLimitOnDeclined * solution.limits.cpu_seconds;
  const auto fails_alike = [&](const std::string& input) {
    return judge_.run(solution, {.input = input}, Mode::cold, seconds).verdict == verdict;
  };
  if (std::ranges::none_of(oracle_.declined_inputs(), fails_alike)) return true;
  solution.has_doubtful_failure = true;
  return false;
}

Outcome Confirmer::run_cold(const Solution& solution, Case& test) const {
  Outcome outcome = judge_.run(solution, test, Mode::cold);
  if (outcome.verdict != Verdict::wrong_answer) return outcome;
  const auto first_answer = test.expected;
  oracle_.vouch_against(test, outcome.run.output);
  return test.expected == first_answer ? outcome : judge_.run(solution, test, Mode::cold);
}

Confirmer::Repeats Confirmer::repeat(const Solution& solution, const Case& test, Mode mode) const {
  Repeats seen;
  const Budget::Deadline deadline = budget_.for_repeats(kRepeatSeconds);
  for (std::size_t i = 0; i < kRepeats && !deadline.has_passed(); ++i) {
    Outcome outcome = judge_.run(solution, test, mode);
    seen.passed = seen.passed || !outcome.failed();
    if (outcome.failed()) seen.failure = std::move(outcome);
    if (seen.failure && seen.passed) break;
  }
  return seen;
}

// Warm runs are the cheap way to raise a doubt.
bool Confirmer::comes_and_goes(const Solution& solution, const Case& test) const {
  return repeat(solution, test, Mode::warm).passed && repeat(solution, test, Mode::cold).passed;
}

}  // namespace refute::campaign
