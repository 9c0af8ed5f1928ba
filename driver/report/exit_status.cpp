#include <algorithm>

#include "driver/report/report.h"

namespace refute::report {

int exit_status(const campaign::Report& report) {
  constexpr int kSomethingFailed = 1;
  constexpr int kIncomplete = 2;
  constexpr int kInterrupted = 130;
  if (report.error) return report.error->status;
  if (report.interrupted) return kInterrupted;
  if (!report.missing_shards.empty()) return kIncomplete;
  const bool failed =
      report.disagreement ||
      std::ranges::any_of(report.solutions, &campaign::SolutionResult::is_unexpected) ||
      !std::ranges::all_of(report.inputs, &campaign::Legality::legal);
  return failed ? kSomethingFailed : 0;
}

}  // namespace refute::report
