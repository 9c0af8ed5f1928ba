#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "driver/campaign/execution/log.h"
#include "driver/campaign/judging/solution.h"
#include "driver/problem/problem.h"

namespace refute::campaign {

// Writes an .in named by its content, leaving alone files that exist, and returns its path. An .ans
// goes with it unless the answer is unchecked.
std::string write_case(const std::filesystem::path& folder, const Case& test);

// Whether the input was saved with only an inferred format to vouch for it.
bool is_marked_unvalidated(const std::filesystem::path& input_file);

// One problem's folder of counterexamples.
class CaseStore {
 public:
  CaseStore(std::filesystem::path folder, Log& log) : folder_(std::move(folder)), log_(log) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path kept_inputs_file() const { return folder_ / "kept-inputs"; }

  // Names the file in the case, unless it came from one. A full disk costs only a note.
  void save(Case& test) const;
  void save_failures(const Solutions& solutions) const;

 private:
  std::filesystem::path folder_;
  Log& log_;
};

}  // namespace refute::campaign
