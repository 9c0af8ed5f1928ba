#pragma once

#include <vector>

#include "driver/problem/folders.h"
#include "driver/problem/problem.h"

namespace refute::problem {

// The .in files among `files`, each with the .ans or .out file beside it.
std::vector<CaseFile> cases_among(const Paths& files);

// Appends those that the problem does not have yet.
void add_cases(Problem& problem, const std::vector<CaseFile>& cases);

}  // namespace refute::problem
