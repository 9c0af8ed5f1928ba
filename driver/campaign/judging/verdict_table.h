#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "driver/campaign/execution/log.h"
#include "driver/campaign/judging/case_runner.h"

namespace refute::campaign {

// The table of a report: every solution on every stored or shrunk case.
class VerdictTable {
 public:
  enum class Cases {
    stored,
    failures,  // found by the search, and tried on every solution; not counted as cases
  };

  VerdictTable(CaseRunner& runner, const Log& log) : runner_(runner), log_(log) {}

  // Runs the cases, which come smallest first, and adds the verdicts to each solution's result.
  // Returns the solutions that got a new failure.
  Solutions fill(std::span<Case> cases, Cases kind, Solutions solutions, RunPolicy policy);

  const std::vector<CaseInfo>& columns() const { return columns_; }

 private:
  CaseRunner& runner_;
  const Log& log_;
  std::vector<CaseInfo> columns_;
  std::unordered_map<std::string, std::size_t> column_of_id_;
};

}  // namespace refute::campaign
