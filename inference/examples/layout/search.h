#pragma once

#include <span>
#include <vector>

#include "inference/examples/layout/partial_layout.h"

namespace refute::inference {

// The cheapest layout that reads every example and its close rivals, cheapest first. The work is
// bounded, so there may be none even where one exists.
std::vector<PricedLayout> find_layouts(std::span<const Example> examples);

}  // namespace refute::inference
