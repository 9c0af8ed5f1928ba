#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/execution/log.h"
#include "driver/campaign/legality/user_generators.h"
#include "inference/probing/probe.h"

namespace refute::campaign {

// Finds a format by probing the problem's validators, or takes it from the cache.
struct ValidatorProbe {
  const Legality& legality;
  const std::vector<UserGenerator>& generators;
  // The optimised build of a helper program. May be empty, or give null.
  std::function<SharedPool(const ExecutorPool&)> optimise;
  Budget& budget;
  Workers& workers;
  Log& log;

  // The seed has no say, and the search does not pay for the time. Throws HarnessError if a
  // generator fails.
  inference::ProbedFormat run(std::vector<std::string> samples) const;
};

// Nothing if the format's largest inputs are the validator's.
std::optional<std::string> why_short_of_full_size(const inference::ProbedFormat& probed);

// What the format says, in one line, and then its guesses.
std::vector<std::string> notes_on(const inference::ProbedFormat& probed);

}  // namespace refute::campaign
