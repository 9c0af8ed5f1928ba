#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/campaign/results.h"

namespace refute::report {

struct TerminalStyle {
  bool colour = false;
  bool pass_statistics = false;
};

// For stdout: everything but the report's error.
std::string to_terminal(const campaign::Report& report, const TerminalStyle& style);

// For stderr.
std::string to_terminal(const campaign::Error& error, const TerminalStyle& style);

std::string to_json(const campaign::Report& report);
std::string to_junit(const campaign::Report& report);
std::string to_html(const campaign::Report& report);

// Throws UsageError, naming `file`, if the text is not a report. Empty text, which is what a killed
// run leaves, reads as an interrupted report with nothing in it.
campaign::Report from_json(std::string_view text, const std::string& file);

// Joins the reports of shards; with any missing or unfinished, the result also has an error.
// Throws UsageError if they are not of one run.
campaign::Report merge(const std::vector<campaign::Report>& shards);

int exit_status(const campaign::Report& report);

}  // namespace refute::report
