#pragma once

#include <vector>

#include "inference/statement/constraints/facts/slots.h"
#include "inference/statement/constraints/phrases/reading.h"

namespace refute::inference::clauses {

// A statement may list the values of a variable only by saying what each means: "`.` is a floor and
// `#` a wall", "1 if it is on, and 0 otherwise". They are taken where the samples have no others.
void take_mentioned_values(const std::vector<Reading>& readings, Slots& slots);

}  // namespace refute::inference::clauses
