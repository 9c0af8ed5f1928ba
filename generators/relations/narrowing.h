#pragma once

#include <span>

#include "generators/planning/formula.h"

namespace refute::generators {

// Cuts from `ranges` values with which `test` is surely false, by undoing one operator after
// another. False if that leaves a range empty. It may leave too much, never too little.
bool narrow_to_pass(const Expr& test, std::span<Range> ranges);

}  // namespace refute::generators
