#include "driver/campaign/contestant.h"

#include <algorithm>
#include <utility>

namespace refute::campaign {

Outcome Contestant::attempt(const Jury& jury, const Case& test, Mode mode,
                            std::optional<double> cpu_seconds) const {
  runner::Request request{test.input, limits};
  request.limits.cpu_seconds = cpu_seconds.value_or(limits.cpu_seconds);
  Outcome outcome;
  outcome.cold = mode == Mode::cold || runnable->is_cold();
  outcome.run = runnable->executor(mode).run(request);
  outcome.verdict = checker::verdict_of(outcome.run);
  if (!outcome.failed() && test.expected) {
    outcome.difference = jury.judge(test.input, *test.expected, outcome.run.output, mode);
    if (outcome.difference) outcome.verdict = Verdict::wrong_answer;
  }
  return outcome;
}

void Contestant::measure(double cpu_seconds, std::int64_t peak_kb) {
  result.max_seconds = std::max(result.max_seconds, cpu_seconds);
  result.max_memory_kb = std::max(result.max_memory_kb, peak_kb);
}

void Contestant::note_pass(const Case& test, const Outcome& outcome) {
  measure(outcome.run.cpu_seconds, outcome.run.peak_kb);
  // The first runs pay for starting a server or compiling hot loops.
  constexpr std::size_t kWarmUpRuns = 8;
  if (outcome.run.cpu_seconds <= costliest_seconds) return;
  costliest = test;
  if (runs > kWarmUpRuns) costliest_seconds = outcome.run.cpu_seconds;
}

void Contestant::refute(const Case& test, const Outcome& outcome) {
  // A flood says all that it has to say in its first lines, or by its first mistake.
  constexpr std::size_t kOutputKept = std::size_t{64} << 10;
  refuted_by = test;
  refuting_outcome = outcome;
  std::string& output = refuting_outcome.run.output;
  const std::size_t right_part = outcome.difference ? outcome.difference->actual_offset : 0;
  output.resize(std::min(output.size(),
                         std::max(right_part, test.expected.value_or("").size()) + kOutputKept));
  output.shrink_to_fit();
  Failure failure;
  failure.input = test.input;
  failure.expected = test.expected.value_or("");
  failure.actual = refuting_outcome.run.output;
  failure.errors = outcome.run.errors;
  failure.origin = test.origin;
  failure.file = test.file;
  if (outcome.difference) {
    failure.message = outcome.difference->message;
    failure.expected_offset = outcome.difference->expected_offset;
    failure.actual_offset = outcome.difference->actual_offset;
  } else {
    failure.message = runner::describe(outcome.run);
  }
  result.verdict = outcome.verdict;
  result.failure = std::move(failure);
}

void Contestant::acquit() {
  result.verdict = Verdict::ok;
  result.failure.reset();
  refuted_by.reset();
}

}  // namespace refute::campaign
