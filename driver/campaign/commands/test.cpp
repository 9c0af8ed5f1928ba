#include <fmt/format.h>

#include "driver/campaign/commands/steps.h"
#include "support/errors.h"

namespace refute::campaign {

TestResult test(const problem::Problem& problem, const Settings& settings, const Paths& solutions) {
  Campaign campaign(problem, settings, {.answers = true, .stored_cases = true},
                    find_work(problem, settings, solutions));
  if (campaign.stored.size() == 0) {
    throw UsageError(fmt::format(
        "there are no cases to run: put .in and .ans files in samples/, or let 'refute stress' "
        "save some in {}",
        campaign.store.folder().string()));
  }
  const RunInfo run = campaign.run([&] {
    Scope scope{campaign.load_stored_cases()};
    const auto open_cache = [&](const Solution& solution) {
      return std::make_unique<VerdictCache>(solution, campaign.judge, settings);
    };
    campaign.table.fill(scope.stored.cases, VerdictTable::Cases::stored, campaign.solutions,
                        {.open_cache = open_cache});
    explain_failures(campaign);
    weigh_passes(campaign, scope);
  });
  return {run, campaign.verdicts()};
}

}  // namespace refute::campaign
