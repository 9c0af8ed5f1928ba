#pragma once

#include <string>
#include <string_view>

#include "driver/campaign/workbench.h"

namespace refute::campaign {

// The lines of a sanitizer's report that say what went wrong and where in `source`; "" if the text
// holds no report.
std::string sanitizer_finding(std::string_view errors, const std::filesystem::path& source);

// What the sanitizers find when a C or C++ program runs on `input`; "" for other programs.
std::string run_sanitized(Workbench& bench, const Runnable& program, const std::string& input);

// Adds what the sanitizers find to the failures of C and C++ solutions.
void explain_failures(Workbench& bench);

}  // namespace refute::campaign
