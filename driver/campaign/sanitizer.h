#pragma once

#include <string>
#include <string_view>

#include "driver/campaign/workbench.h"

namespace refute::campaign {

// The lines of a sanitizer's report that say what went wrong and where in `source`; "" if the text
// holds no report.
std::string sanitizer_finding(std::string_view errors, const std::filesystem::path& source);

// Takes back each of these wrong answers for which the sanitizers object to the reference instead:
// refute chose the input, and a brute force may have no room for it. The sanitized build then
// becomes the reference, and the result is true.
bool acquit_if_reference_overran(Workbench& bench, const std::vector<Contestant*>& refuted);

// Adds what the sanitizers find to the failures of C and C++ solutions.
void explain_failures(Workbench& bench);

}  // namespace refute::campaign
