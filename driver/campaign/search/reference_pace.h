#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <vector>

#include "driver/campaign/search/case_makers.h"
#include "driver/campaign/search/ceiling_ladder.h"

namespace refute::campaign {

constexpr format::Value kNoCeiling = std::numeric_limits<format::Value>::max();

// What the reference can be asked in good time.
struct ReferencePace {
  double start_seconds = 0;          // what it takes on the simplest input
  bool may_overflow_unseen = false;  // as the oracle says
  // For a reference that is slow in a value, as one that counts up to k is. Most inputs keep under
  // the quick ceilings. Empty if it is not.
  std::vector<format::Value> quick_ceilings;
  // The highest under which it has answered. Empty if that is the format's own bounds.
  std::vector<format::Value> ceilings;
  std::shared_ptr<CeilingLadder> ceiling_ladder;  // null if there was nothing to lift

  // How long the search waits for an answer.
  double time_allowed(std::size_t input_bytes) const;

  bool is_cheap(double seconds) const;
};

// How long a search of that many seconds waits for an answer at the format's full bounds, if one
// is expected.
double full_size_patience(double search_seconds);

// A worst case to time the reference on.
std::optional<NewCase> pace_probe(const CaseMakers& makers, generators::Scale scale,
                                  std::size_t variant, std::uint64_t seed);

// Tries the reference on tiny inputs, until the deadline. Throws HarnessError if it answers none.
ReferencePace measure_pace(Oracle& oracle, const CaseMakers& makers, std::uint64_t seed,
                           Budget::Deadline deadline);

}  // namespace refute::campaign
