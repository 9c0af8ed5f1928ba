#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "driver/cli/arguments.h"
#include "driver/report/report.h"

namespace refute::cli {

// To standard output. Throws HarnessError if it cannot be written.
void print(std::string_view text);

// For a command that makes no report: the schema's number, and then the members.
std::string json_document(const nlohmann::ordered_json& members);

// Prints and writes the reports that were asked for, and returns the exit status.
int print_report(report::Report report, const Arguments& arguments);

// The same for an error that came before any result.
int print_report(const campaign::Error& error, bool as_json);

}  // namespace refute::cli
