#include <fmt/format.h>

#include "driver/campaign/commands.h"
#include "driver/campaign/commands/conduct.h"
#include "driver/campaign/examination.h"
#include "driver/campaign/preparation.h"
#include "driver/campaign/sanitizer.h"
#include "driver/campaign/stored_cases.h"
#include "support/errors.h"

namespace refute::campaign {

TestResult test(const problem::Problem& problem, const Settings& settings, const Paths& solutions) {
  const Report report = conduct("test", problem, settings, [&](Workbench& bench) {
    enter_solutions(bench, solutions);
    if (stored_files(bench).empty() && problem.fixed_generators.empty()) {
      throw UsageError(fmt::format(
          "there are no cases to run: put .in and .ans files in samples/, or let 'refute stress' "
          "save some in {}",
          saved_folder(bench).string()));
    }
    build_programs(bench,
                   {.reference = true, .checker = true, .rules = true, .fixed_generators = true});
    std::vector<Case> cases = load_stored_cases(bench);
    if (cases.empty() && bench.case_shard.count == 1) {
      throw UsageError(
          "every saved case is out of date: the format or the reference contradicts it");
    }
    examine(bench, cases, Occasion::test);
    explain_failures(bench);
  });
  return {report, report};
}

}  // namespace refute::campaign
