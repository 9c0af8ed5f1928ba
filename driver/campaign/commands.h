#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "driver/campaign/results.h"
#include "driver/campaign/settings.h"
#include "driver/problem/problem.h"
#include "inference/probing/probe.h"

// The jobs behind the command line. Each throws UsageError for a request that cannot be met; a
// HarnessError or Ctrl-C is recorded in the result, beside whatever was found before it.
namespace refute::campaign {

using Paths = std::vector<std::filesystem::path>;

StressResult stress(const problem::Problem& problem, const Settings& settings,
                    const Paths& solutions);

TestResult test(const problem::Problem& problem, const Settings& settings, const Paths& solutions);

ShrinkResult shrink(const problem::Problem& problem, const Settings& settings,
                    const std::filesystem::path& input, const std::filesystem::path& solution);

DistillResult distill(const problem::Problem& problem, const Settings& settings,
                      const Paths& solutions, const std::filesystem::path& suite_folder);

// Without a folder, the result holds one input and nothing is written.
GenerateResult generate(const problem::Problem& problem, const Settings& settings,
                        const std::optional<std::filesystem::path>& folder, bool largest);

// "-" stands for standard input, and a folder for the .in files in it.
ValidateResult validate(const problem::Problem& problem, const Settings& settings,
                        const Paths& inputs);

// What the problem's generators print for seeds 1, 2, ...: enough to infer a format from, within a
// few seconds. Throws HarnessError, naming the seed, if one does not build or fails.
std::vector<std::string> generator_examples(const problem::Problem& problem);

// The format that a search would find from the problem's validators, its generators and these
// samples. Throws HarnessError likewise.
inference::ProbedFormat probe_validators(const problem::Problem& problem,
                                         std::vector<std::string> samples);

}  // namespace refute::campaign
