#pragma once

#include <cstddef>
#include <vector>

#include "driver/campaign/search/case_makers.h"

namespace refute::campaign {

// What the reference can be asked in good time.
struct ReferencePace {
  double start_seconds = 0;  // what it takes on the simplest input
  // For a reference that is slow in a value, as one that counts up to k is. Empty if it is not.
  std::vector<format::Value> ceilings;

  // How long the search waits for an answer.
  double time_allowed(std::size_t input_bytes) const;

  bool is_cheap(double seconds) const;
};

// Tries the reference on tiny inputs, until the deadline. Throws HarnessError if it answers none.
ReferencePace measure_pace(Oracle& oracle, const CaseMakers& makers, std::uint64_t seed,
                           Budget::Deadline deadline);

}  // namespace refute::campaign
