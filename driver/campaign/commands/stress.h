#pragma once

#include <vector>

#include "driver/campaign/commands/campaign.h"

namespace refute::campaign {

Campaign stress_campaign(const problem::Problem& problem, const Settings& settings,
                         const Paths& solutions);

// Throws UsageError if the problem has too few parts for a search.
void check_parts(Campaign& campaign);

// All of `stress` but the explanations. Returns the cases in the table.
std::vector<Case> refute_solutions(Campaign& campaign, StressResult& result);

}  // namespace refute::campaign
