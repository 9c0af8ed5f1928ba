#pragma once

#include <string>

#include "driver/campaign/workbench.h"

namespace refute::campaign {

// What came of shrinking a failure. Only warm runs stand behind it.
struct Minimised {
  Case test;
  Outcome outcome;
  ShrinkSummary summary;
  bool validated = true;
  std::string note;  // why it could not be shrunk properly
};

// How a timeout is told from a pass while shrinking.
enum class TimeoutTest {
  hang,        // far slower than small inputs should be: quick, and right for an endless loop
  over_limit,  // well over the real limit
};

// Shrinks `best`, which starts as a confirmed failure, in place: after Ctrl-C it holds the best so
// far.
void minimise(Workbench& bench, const Contestant& contestant, TimeoutTest timeout_test,
              Minimised& best);

}  // namespace refute::campaign
