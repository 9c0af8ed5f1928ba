#pragma once

#include <cstddef>

#include "driver/campaign/judging/solution.h"

namespace refute::campaign {

// Decides which of the search's cases are worth a solution's time.
struct CaseSelection {
  const Budget& budget;
  std::size_t threads;
  bool runs_all;                             // a count of cases is a promise to run them all
  std::optional<Budget::Deadline> deadline;  // before the end of the search
  std::size_t standing = 1;
  std::size_t made = 0;
  double making_seconds = 0;  // of all threads, the reference's too

  bool selects(const Solution& solution, const Case& test) const;
};

}  // namespace refute::campaign
