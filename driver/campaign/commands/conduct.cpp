#include "driver/campaign/commands/conduct.h"

#include <utility>

#include "driver/campaign/stopwatch.h"
#include "driver/campaign/stored_cases.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

SolutionResult result_of(Contestant& contestant) {
  SolutionResult result = std::move(contestant.result);
  if (!contestant.runnable) return result;
  result.executor = contestant.runnable->executor_name();
  if (std::string note = contestant.runnable->step_down_note(); !note.empty()) {
    result.notes.push_back(std::move(note));
  }
  if (result.failure) {
    const auto& hints = contestant.runnable->program().hints;
    result.notes.insert(result.notes.end(), hints.begin(), hints.end());
  }
  return result;
}

}  // namespace

Report conduct(std::string command, const problem::Problem& problem, const Settings& settings,
               const std::function<void(Workbench&)>& work) {
  const Stopwatch watch;
  Workbench bench(problem, settings);
  Report& report = bench.report;
  report.command = std::move(command);
  try {
    work(bench);
  } catch (const Interrupted&) {
    report.interrupted = true;
  } catch (const HarnessError& error) {
    report.error = Error{error.what(), error.input(), 3};
  }
  save_failures(bench);
  if (bench.jury.reference) bench.note(bench.jury.reference->step_down_note());
  for (Contestant& contestant : bench.contestants) {
    // Cut short before it had run, a solution has not passed anything.
    const SolutionResult& result = contestant.result;
    const bool untried = contestant.is_standing() && result.cases + result.resumed == 0;
    if (untried && (report.error || report.interrupted)) continue;
    report.solutions.push_back(result_of(contestant));
  }
  report.seconds = std::max(0.0, watch.seconds() - bench.build_seconds());
  return std::move(report);
}

}  // namespace refute::campaign
