#include <utility>

#include "driver/campaign/commands/steps.h"
#include "driver/campaign/growth/growth.h"

namespace refute::campaign {
namespace {

// A solution that needs its whole limit, and is linear, gets through five sizes in these.
constexpr double kLimitsForGrowth = 3;
constexpr double kLeastSecondsForGrowth = 5;

std::optional<Growth> growth_up_to(Campaign& campaign, const Solution& solution, const Case& test) {
  std::optional<Growth> growth;
  const auto measure = [&] {
    Parsed parsed = campaign.formats.parse(test.input);
    if (!parsed.working) return;
    const double seconds =
        std::max(kLeastSecondsForGrowth, kLimitsForGrowth * solution.limits.cpu_seconds);
    growth = GrowthMeter{campaign.legality, campaign.judge}.measure(
        solution, *parsed.working, std::move(parsed.input), campaign.budget.at_most(seconds));
  };
  campaign.log.progress("timing " + solution.result.path + " at smaller sizes");
  campaign.budget.during(Budget::Phase::examining, [&] { finishes_in_time(measure); });
  return growth;
}

}  // namespace

void report_slowest(Campaign& campaign) {
  for (Solution* solution : standing_among(campaign.solutions)) {
    if (!solution->costliest) continue;
    Case test = *solution->costliest;
    const Outcome outcome = campaign.judge.run(*solution, test, Mode::cold);
    solution->measure(outcome.run.cpu_seconds, outcome.run.peak_kb);
    campaign.oracle.vouch_for(test);
    campaign.store.save(test);
    SlowestInput& slowest = solution->result.slowest.emplace(
        SlowestInput{test.input, test.file, outcome.run.cpu_seconds});
    slowest.growth = growth_up_to(campaign, *solution, test);
    if (are_many(campaign.solutions)) solution->pool->stop_servers();
  }
}

}  // namespace refute::campaign
