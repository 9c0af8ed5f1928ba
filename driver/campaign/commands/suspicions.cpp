#include <fmt/format.h>

#include <algorithm>

#include "driver/campaign/commands/steps.h"
#include "driver/campaign/suspicions/examination.h"
#include "driver/campaign/suspicions/near_limit.h"
#include "support/errors.h"
#include "support/on_exit.h"

namespace refute::campaign {
namespace {

// Each costs a build, or a run of nearly the limit, which a whole class should not wait for.
constexpr std::size_t kMostExamined = 8;
constexpr double kMostSecondsForEach = 20;

constexpr std::size_t kGeneratedSeeds = 100;
constexpr std::size_t kGeneratedBytes = std::size_t{32} << 20;
constexpr double kGeneratingSeconds = 0.5;

// The first few of the standing solutions that are wanted, those that the user named first.
Solutions few_to_examine(Campaign& campaign, std::string_view examined,
                         const std::function<bool(const Solution*)>& is_wanted) {
  Solutions chosen = standing_among(campaign.solutions);
  std::erase_if(chosen, std::not_fn(is_wanted));
  if (chosen.size() <= kMostExamined) return chosen;
  campaign.log.note(
      fmt::format("Of {} solutions, only {} were {}; stress another by itself to have that done.",
                  chosen.size(), kMostExamined, examined));
  std::ranges::stable_sort(chosen, std::greater(), &Solution::named_directly);
  chosen.resize(kMostExamined);
  return chosen;
}

std::vector<Case> generated_inputs(Campaign& campaign) {
  std::vector<Case> made;
  try {
    add_examples(campaign.generators, campaign.legality,
                 {first_generator_seed(campaign.seed), kGeneratedSeeds, kGeneratedBytes,
                  campaign.budget.at_most(kGeneratingSeconds)},
                 campaign.workers, made);
  } catch (const HarnessError& error) {
    campaign.log.note(fmt::format("After the search: {}", error.what()));
  }
  return made;
}

// Empty where nothing can make inputs that are known to be legal.
TrialInputs trial_inputs(Campaign& campaign, const std::vector<Case>& stored) {
  TrialInputs inputs;
  const SharedFormat working =
      campaign.legality.can_validate() ? campaign.formats.for_search() : nullptr;
  if (working) {
    inputs.add_worst_cases(campaign.legality, working, campaign.seed);
  } else {
    inputs.add_generated(generated_inputs(campaign));
  }
  if (!inputs.large.empty()) inputs.add_stored(stored);
  return inputs;
}

void look_for_undefined_behaviour(Campaign& campaign, const std::vector<Case>& stored) {
  const auto is_native = [](const Solution* solution) {
    return solution->is_standing() && solution->pool->program().runtime == runner::Runtime::native;
  };
  if (std::ranges::none_of(campaign.solutions, is_native)) return;
  TrialInputs inputs = trial_inputs(campaign, stored);
  if (inputs.large.empty()) return;
  const Solutions chosen = few_to_examine(campaign, "run under the sanitizers", is_native);
  for (const Solution* solution : chosen)
    campaign.builder.expect_rebuild(solution->result.path, runner::Flavour::sanitized, Need::soon);
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    Solution& solution = *chosen[i];
    const double share =
        campaign.budget.at_most(kUnlimited).left() / static_cast<double>(chosen.size() - i);
    if (share <= 0) return campaign.log.note("The time ran out before the sanitizers were run.");
    const SharedPool sanitized = campaign.builder.rebuild(
        *solution.pool, runner::Flavour::sanitized, Builder::For::solution);
    if (!sanitized) continue;
    campaign.log.progress("running " + solution.result.path + " under the sanitizers");
    const SanitizedBuild build(SanitizedBuild::Pools::of(*sanitized), solution.limits,
                               campaign.judge);
    Examination({campaign.legality, campaign.formats, campaign.oracle, campaign.judge,
                 campaign.runner, campaign.budget, campaign.workers, inputs},
                solution, build, campaign.budget.at_most(std::min(share, kMostSecondsForEach)))
        .run();
    if (are_many(campaign.solutions)) solution.pool->stop_servers();
  }
}

void look_for_near_timeouts(Campaign& campaign) {
  const auto came_near = [](const Solution* solution) {
    return solution->is_near_limit(solution->costliest_seconds);
  };
  for (Solution* solution : few_to_examine(campaign, "timed again near the limit", came_near)) {
    if (campaign.budget.at_most(kUnlimited).has_passed()) return;
    campaign.budget.during(Budget::Phase::confirming, [&] {
      campaign.builder.without_builds([&] {
        examine_costliest(*solution, campaign.judge, campaign.confirmer, campaign.oracle);
      });
    });
  }
}

// With no answer, so that a later run asks the reference and has that answer vouched for.
void save_suspicions(const CaseStore& store, const Solutions& solutions) {
  for (Solution* solution : standing_among(solutions)) {
    for (Suspicion& suspicion : solution->result.suspicions) {
      Case test{.input = suspicion.input, .file = suspicion.file};
      store.save(test);
      suspicion.file = test.file;
    }
  }
}

}  // namespace

void look_for_suspicions(Campaign& campaign, const std::vector<Case>& stored) {
  // Under --sanitize every finding is a failure already, and times mean little.
  if (campaign.settings.sanitize) return;
  Solutions examined = standing_among(campaign.solutions);
  {
    const OnExit save([&] { save_suspicions(campaign.store, examined); });
    campaign.budget.during(Budget::Phase::examining, [&] {
      look_for_near_timeouts(campaign);
      finishes_in_time([&] { look_for_undefined_behaviour(campaign, stored); });
    });
  }
  std::erase_if(examined, std::mem_fn(&Solution::is_standing));
  if (!examined.empty()) campaign.shrink_and_save(examined);
}

}  // namespace refute::campaign
