#pragma once

#include <functional>
#include <string>

#include "driver/campaign/workbench.h"

namespace refute::campaign {

// Runs a command's work on a new workbench. However it ends, short of a UsageError, the failures
// found so far are saved and reported.
Report conduct(std::string command, const problem::Problem& problem, const Settings& settings,
               const std::function<void(Workbench&)>& work);

}  // namespace refute::campaign
