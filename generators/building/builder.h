#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/building/strategy.h"

namespace refute::generators {

// Past this an input is given up. Only lower bounds lead here: sizing keeps far below.
constexpr Value kMostBuiltValues = 20'000'000;

// How often each of Plan::conditions turned a wish down.
struct Audit {
  std::vector<std::size_t> tested;
  std::vector<std::size_t> refused;
};

struct Built {
  std::optional<format::Input> input;  // format::validate accepts it
  format::Location blame;              // if there is none; its line may be 0
  std::size_t work = 0;                // values made and probes spent
};

// Goes through the format once, granting the strategy's wishes as far as they are legal. A line or
// round that comes to a dead end is tried again. The work is bounded, whatever the format.
Built build(Progress& progress, Strategy& strategy, Audit* audit = nullptr);

}  // namespace refute::generators
