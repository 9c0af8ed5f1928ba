#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "driver/campaign/case.h"
#include "driver/campaign/rules.h"
#include "driver/campaign/runnable.h"

namespace refute::campaign {

class Workbench;

// A generator program of the user's. Threads may share it.
struct InputProgram {
  std::unique_ptr<Runnable> runnable;
  std::vector<std::string> arguments;  // "{seed}" stands for the seed; empty: it has one input

  // Its input for this seed, without an answer. Throws HarnessError, naming the seed, if the
  // program fails or the input is illegal.
  Case generate(std::uint32_t seed, const Rules& rules) const;
};

// Notes each generator that prints the same input whatever its seed.
void warn_of_ignored_seeds(Workbench& bench);

// The seeds of a campaign are consecutive from here, and fit any language's int.
std::uint32_t first_program_seed(std::uint64_t campaign_seed);

}  // namespace refute::campaign
