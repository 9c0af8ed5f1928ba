#include "driver/campaign/commands/campaign.h"
#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

Paths input_files(const Paths& inputs) {
  Paths files;
  for (const auto& input : inputs) {
    if (!std::filesystem::is_directory(input)) {
      files.push_back(input);
      continue;
    }
    const auto cases = problem::cases_in(input);
    if (cases.empty()) throw UsageError("there is no .in file in " + input.string());
    for (const auto& found : cases) files.push_back(found.input);
  }
  return files;
}

}  // namespace

ValidateResult validate(const problem::Problem& problem, const Settings& settings,
                        const Paths& inputs) {
  if (!problem.format && problem.validators.empty()) {
    throw UsageError(
        "there is nothing to validate with: name a --format, a --validator or a --problem");
  }
  const Paths files = input_files(inputs);
  Campaign campaign(problem, settings, {});
  ValidateResult result;
  result.run = campaign.run([&] {
    std::vector<InputCheck> checks(files.size());
    campaign.workers.for_each(files.size(), [&](std::size_t i) {
      const std::string text = runner::read_file(files[i] == "-" ? "/dev/stdin" : files[i]);
      checks[i] = input_check(files[i], campaign.legality.check(text));
    });
    result.inputs = std::move(checks);
  });
  return result;
}

}  // namespace refute::campaign
