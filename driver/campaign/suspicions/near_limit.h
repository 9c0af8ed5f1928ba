#pragma once

#include "driver/campaign/judging/confirmer.h"

namespace refute::campaign {

// If the solution's costliest case came near its time limit, runs that cold. Near the limit again
// it is a suspicion, not yet saved; past it, a failure like any other. Nothing else may be running.
void examine_costliest(Solution& solution, const Judge& judge, const Confirmer& confirmer,
                       Oracle& oracle);

}  // namespace refute::campaign
