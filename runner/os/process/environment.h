#pragma once

#include <string>
#include <vector>

#include "runner/os/process/boost_process.h"

namespace refute::runner {

// The variables that a program starts with: refute's own, or if it is contained only the few that
// find programs and libraries; then fixed ones that make runs repeatable; then `extra`, each
// NAME=value. Of two with one name, the later stays.
bp::environment environment_for(bool contained, const std::vector<std::string>& extra);

}  // namespace refute::runner
