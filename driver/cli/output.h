#pragma once

#include <string_view>

#include "driver/cli/arguments.h"
#include "driver/report/report.h"

namespace refute::cli {

// To standard output. Throws HarnessError if it cannot be written.
void print(std::string_view text);

// Prints and writes the reports that were asked for, and returns the exit status.
int deliver(report::Report report, const Arguments& arguments);

// The same for an error that came before any result.
int deliver(const campaign::Error& error, bool as_json);

}  // namespace refute::cli
