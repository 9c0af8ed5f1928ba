#pragma once

#include <string>
#include <vector>

#include "driver/problem/problem.h"

namespace refute::init {

// What the problem's generators print for seeds 1, 2, ...: enough to infer a format from, within a
// few seconds. Throws HarnessError, naming the seed, if one does not build or fails.
std::vector<std::string> generate_examples(const problem::Problem& problem);

}  // namespace refute::init
