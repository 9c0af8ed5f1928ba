#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/case.h"
#include "driver/campaign/execution/workers.h"
#include "driver/campaign/legality/legality.h"

namespace refute::campaign {

// A generator program of the user's. Threads may share it.
struct UserGenerator {
  SharedPool pool;
  std::vector<std::string> arguments;  // "{seed}" stands for the seed; empty: it has one input

  // Its input for this seed, without an answer; nothing if that is past --max. Throws HarnessError,
  // naming the seed, if the program fails or the input is illegal.
  std::optional<Case> generate(std::uint32_t seed, const Legality& legality) const;
};

// The one whose turn it is or, while that is being built, the next that is not.
std::size_t generator_for_turn(const std::vector<UserGenerator>& generators, std::size_t turn);

struct ExampleLimits {
  std::uint32_t first_seed;
  std::size_t seeds;
  std::size_t bytes;
  Budget::Deadline deadline;
};

// Adds the inputs of consecutive seeds, for which the generators take turns, until a limit is
// reached. What was made before a HarnessError is added too.
void add_examples(const std::vector<UserGenerator>& generators, const Legality& legality,
                  const ExampleLimits& limits, Workers& workers, std::vector<Case>& examples);

// The seeds of a campaign are consecutive from here, and fit any language's int.
std::uint32_t first_generator_seed(std::uint64_t campaign_seed);

}  // namespace refute::campaign
