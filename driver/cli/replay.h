#pragma once

#include "driver/campaign/results.h"
#include "driver/cli/arguments.h"
#include "driver/problem/problem.h"

namespace refute::cli {

// What --out names: the saved cases that a replay reads, or a folder that the command only fills.
enum class OutFolder { saved_cases, written_cases };

// Gives each saved failure a `refute test` command that shows it again, quoted for a shell.
void add_replay_commands(campaign::Verdicts& verdicts, const Arguments& arguments,
                         const problem::Problem& problem, OutFolder out);

}  // namespace refute::cli
