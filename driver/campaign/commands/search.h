#pragma once

#include <optional>

#include "driver/campaign/commands/campaign.h"

namespace refute::campaign {

// Replays the kept inputs, then tries new ones; each failure is shrunk as it is found. Sets
// `coverage` however it ends. Returns false if the problem has no way to make inputs.
bool search(Campaign& campaign, std::optional<Coverage>& coverage);

}  // namespace refute::campaign
