#pragma once

#include <vector>

#include "driver/campaign/workbench.h"

namespace refute::campaign {

enum class Occasion {
  test,     // stored cases, whose verdicts are remembered from run to run
  replay,   // stored cases before a search
  retrial,  // failures found by the search, tried on every solution; not counted as cases
};

// Runs every solution on every case, smallest first, and adds the verdicts to the report's table.
// A solution's smallest failure is confirmed cold and becomes its verdict, unless it has a smaller
// one already. Returns the solutions that got a new failure.
std::vector<Contestant*> examine(Workbench& bench, const std::vector<Case>& cases,
                                 Occasion occasion);

}  // namespace refute::campaign
