#include "driver/campaign/judging/judge.h"

#include <fmt/format.h>

#include "driver/campaign/judging/solution.h"

namespace refute::campaign {

Outcome Judge::run(const Solution& solution, const Case& test, Mode mode,
                   std::optional<double> cpu_seconds) const {
  runner::Request request{test.input, solution.limits};
  request.limits.cpu_seconds = cpu_seconds.value_or(solution.limits.cpu_seconds);
  Outcome outcome;
  outcome.cold = mode == Mode::cold || solution.pool->is_cold();
  outcome.run = solution.pool->executor(mode).run(request);
  outcome.verdict = checker::verdict_of(outcome.run);
  if (!outcome.failed() && test.expected) {
    outcome.difference = checker_.difference(test.input, *test.expected, outcome.run.output, mode);
    if (outcome.difference) outcome.verdict = Verdict::wrong_answer;
  }
  return outcome;
}

std::string Judge::fingerprint() const {
  const checker::Comparison& comparison = checker_.comparison;
  std::string text = fmt::format("{} {} {} {}", comparison.exact, comparison.ignore_case,
                                 comparison.absolute_tolerance.value_or(-1),
                                 comparison.relative_tolerance.value_or(-1));
  if (const auto& program = checker_.program) {
    text += " " + program->pool->program().fingerprint;
    for (const std::string& argument : program->external.arguments) text += " " + argument;
  }
  return text;
}

}  // namespace refute::campaign
