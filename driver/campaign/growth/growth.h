#pragma once

#include <optional>

#include "driver/campaign/judging/solution.h"
#include "driver/campaign/legality/formats.h"

namespace refute::campaign {

// Times a solution on one input at ever smaller sizes.
struct GrowthMeter {
  const Legality& legality;
  const Judge& judge;

  // Nothing if the input cannot be cut down.
  std::optional<Growth> measure(const Solution& solution, const WorkingFormat& working,
                                format::Input input, Budget::Deadline deadline) const;
};

// Fits a power of the size to the largest of the timings, which come smallest first.
Growth growth_of(std::vector<Timing> timings);

}  // namespace refute::campaign
