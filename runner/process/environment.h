#pragma once

#include <string>
#include <vector>

#include "runner/executor.h"

namespace refute::runner {

// The NAME=value entries that a program starts with: refute's own, or if it is contained only the
// few that find programs and libraries; then fixed ones that make runs repeatable; then `extra`.
// Of two with one name, the later stays.
std::vector<std::string> environment_for(Containment containment,
                                         const std::vector<std::string>& extra);

}  // namespace refute::runner
