#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "driver/campaign/results.h"
#include "driver/campaign/settings.h"
#include "driver/problem/problem.h"

// The jobs behind the command line. Each throws UsageError for a request that cannot be met; a
// fault of the jury or Ctrl-C is recorded in the report, beside whatever was found before it.
namespace refute::campaign {

using Paths = std::vector<std::filesystem::path>;

Report stress(const problem::Problem& problem, const Settings& settings, const Paths& solutions);

Report test(const problem::Problem& problem, const Settings& settings, const Paths& solutions);

Report shrink(const problem::Problem& problem, const Settings& settings,
              const std::filesystem::path& input, const std::filesystem::path& solution);

Report distill(const problem::Problem& problem, const Settings& settings, const Paths& solutions,
               const std::filesystem::path& suite_folder);

// Without a folder, the report holds one input and nothing is written.
Report generate(const problem::Problem& problem, const Settings& settings,
                const std::optional<std::filesystem::path>& folder, bool largest);

// "-" stands for standard input, and a folder for the .in files in it.
Report validate(const problem::Problem& problem, const Settings& settings, const Paths& inputs);

}  // namespace refute::campaign
