#pragma once

#include "driver/campaign/workbench.h"

namespace refute::campaign {

// The search without a reference: one solution stands in for it, and the smallest input on which
// any other differs goes into the report with who says what. Nobody is blamed for an answer.
// Returns false if the problem has no way to make inputs.
bool hunt_for_disagreement(Workbench& bench);

}  // namespace refute::campaign
