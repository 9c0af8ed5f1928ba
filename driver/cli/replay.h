#pragma once

#include "driver/campaign/results.h"
#include "driver/cli/arguments.h"

namespace refute::cli {

// Gives each saved failure a `refute test` command that shows it again, quoted for a shell.
void add_replay_commands(campaign::Verdicts& verdicts, const Arguments& arguments,
                         bool out_holds_saved_cases);

}  // namespace refute::cli
