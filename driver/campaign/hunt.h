#pragma once

#include "driver/campaign/workbench.h"

namespace refute::campaign {

enum class HuntUntil { all_refuted, one_refuted };

// The search of `stress`: replays the kept inputs, then tries new ones until the solutions are
// refuted or the budget is spent. Each failure is confirmed and shrunk as it is found. Returns
// false if the problem has no way to make inputs.
bool hunt(Workbench& bench, HuntUntil until);

// Shrinks these solutions' failures, side by side.
void shrink_failures(Workbench& bench, const std::vector<Contestant*>& refuted);

}  // namespace refute::campaign
