#pragma once

#include <filesystem>
#include <vector>

#include "driver/campaign/workbench.h"

namespace refute::campaign {

// The programs of a problem that a command will run.
struct Needs {
  bool reference = false;
  bool checker = false;
  bool rules = false;  // the repair program and the validators
  bool generators = false;
  bool fixed_generators = false;
};

// Finds the solutions, or with no path the problem's own, and keeps this shard's. Throws
// UsageError if there are none.
void enter_solutions(Workbench& bench, const std::vector<std::filesystem::path>& paths);

// Builds the solutions and the needed programs side by side. A solution that does not compile gets
// its verdict; any other program is a HarnessError.
void build_programs(Workbench& bench, const Needs& needs);

}  // namespace refute::campaign
