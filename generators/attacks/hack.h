#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "generators/attacks/clues.h"
#include "generators/scale.h"

namespace refute::generators {

class Progress;
class Strategy;
struct Plan;

// One input of an attack on a well-known weakness, not yet built.
struct Hack {
  std::string name;     // tells it from the other hacks of its format
  std::string advice;   // one line for the report: the attack, and the usual cure
  bool likely = false;  // the source suggests the weakness, and does not merely allow it
  // Of an attack on the answer: no shorter input can hold it. 0 for an attack on the time.
  std::size_t least_bytes = 0;
  // Null if the hack turns out not to fit the format or the scale. Any thread may call it.
  std::function<std::unique_ptr<Strategy>(Progress&, const Scale&)> strategy;

  bool needs_answer() const { return least_bytes > 0; }
};

using Hacks = std::vector<Hack>;

// Those that fit the format and may harm such a program. The attacks take turns, each with its most
// telling hack first. Listing them is cheap.
Hacks hacks_for(const Plan& plan, const Clues& clues);

}  // namespace refute::generators
