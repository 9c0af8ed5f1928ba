#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "driver/campaign/case.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// Where this problem's counterexamples go.
std::filesystem::path saved_folder(const Workbench& bench);

// The problem's own case files, then the saved ones; none under --no-saved.
std::vector<problem::CaseFile> stored_files(const Workbench& bench);

// This shard's stored cases and fixed inputs: each once, smallest first, clean, and with an answer
// where one can be had. Throws HarnessError if the reference or the checker disagrees with an
// answer on file. A saved case that the rules or the reference contradict is left out instead,
// since an earlier reference, or another problem's, may have answered it.
std::vector<Case> load_stored_cases(Workbench& bench);

// Writes an .in and an .ans named by their content, leaving alone files that exist, and returns the
// first.
std::string write_case(const std::filesystem::path& folder, const Case& test);

// Saves a case under the name of its content, unless it came from a file.
void save_case(Workbench& bench, Case& test);

// Saves each solution's failing input, and names the file in its result.
void save_failures(Workbench& bench);

}  // namespace refute::campaign
