#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "runner/program.h"

namespace refute::campaign {

// The lines of a sanitizer's report that say what went wrong and where in `files`; "" if the text
// holds no report.
std::string sanitizer_finding(std::string_view errors, const runner::FileNames& files);

// "sol.cpp:17": the first line of `files` that a report names, or "".
std::string place_blamed(std::string_view report, const runner::FileNames& files);

struct Finding {
  // The same in every run with this fault: the statement that UBSan names, ASan's kind of error, or
  // the library's assertion.
  std::string site;
  std::string report;
  bool ends_run = false;  // it is ASan's or the library's, not UBSan's
  bool misuses_memory = false;
};

// All that a run reported, in order. Running out of stack or memory is left out, as a sanitized
// build needs more of both.
std::vector<Finding> findings_in(std::string_view errors, const runner::FileNames& files);

// As `sanitizer_finding`, for the first few lines blamed by a run that went on after each.
std::string sanitizer_findings(std::string_view errors, const runner::FileNames& files,
                               const std::set<std::string>& harmless_sites);

}  // namespace refute::campaign
