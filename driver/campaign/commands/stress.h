#pragma once

#include <vector>

#include "driver/campaign/commands.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// All of `stress` but the explanations. Returns the cases in the report's table.
std::vector<Case> refute_solutions(Workbench& bench, const Paths& solutions);

}  // namespace refute::campaign
