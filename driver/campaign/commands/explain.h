#pragma once

#include "driver/campaign/commands/campaign.h"

namespace refute::campaign {

// Adds what the sanitizers find to the failures of C and C++ solutions.
void explain_failures(Campaign& campaign);

}  // namespace refute::campaign
