#pragma once

#include <vector>

#include "driver/campaign/workbench.h"

// The only way from a failed run to a verdict: fast executors suspect, cold processes convict.
namespace refute::campaign {

struct Suspicion {
  Contestant* contestant;
  Case test;
  Outcome outcome;
};

// Runs each failure again cold. Those that repeat become their solutions' verdicts; those that come
// and go are FLAKY. Where only the warm executor fails, it is given up and the solution stands.
void confirm(Workbench& bench, std::vector<Suspicion> suspicions);

// Shrinks a confirmed failure, and confirms the result.
void shrink_failure(Workbench& bench, Contestant& contestant);

}  // namespace refute::campaign
