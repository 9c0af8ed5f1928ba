#pragma once

#include <optional>
#include <vector>

#include "driver/campaign/commands/campaign.h"

// The steps that several commands share.
namespace refute::campaign {

// All of `stress` but the explanations; `then` gets the cases in the table. Throws UsageError if
// the problem has too few parts for a search.
StressResult refute_solutions(const problem::Problem& problem, const Settings& settings,
                              const Paths& solutions,
                              const std::function<void(Campaign&, std::vector<Case>)>& then);

// Replays the kept inputs, then tries new ones; each failure is shrunk as it is found. Sets
// `coverage`, after Ctrl-C too. Returns false if the problem has no way to make inputs.
bool search(Campaign& campaign, std::optional<Coverage>& coverage);

// The same without a reference: one solution stands in for it, and the smallest input on which any
// other differs goes into the result with who says what. Nobody is blamed for an answer.
bool search_for_disagreement(Campaign& campaign, StressResult& result);

// Orders the builds that `explain_failures` will want for these solutions, if they fail.
void expect_explanations(Campaign& campaign, const Solutions& solutions, Need need);

// Adds what the sanitizers find to the failures of C and C++ solutions.
void explain_failures(Campaign& campaign);

}  // namespace refute::campaign
