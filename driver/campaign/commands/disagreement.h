#pragma once

#include "driver/campaign/commands/campaign.h"

namespace refute::campaign {

// The search without a reference: one solution stands in for it, and the smallest input on which
// any other differs goes into the result with who says what. Nobody is blamed for an answer.
// Returns false if the problem has no way to make inputs.
bool search_for_disagreement(Campaign& campaign, StressResult& result);

}  // namespace refute::campaign
