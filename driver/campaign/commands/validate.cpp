#include "driver/campaign/commands.h"
#include "driver/campaign/commands/conduct.h"
#include "driver/campaign/preparation.h"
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
  const Report report = conduct("validate", problem, settings, [&](Workbench& bench) {
    const Paths files = input_files(inputs);
    build_programs(bench, {.rules = true});
    std::vector<InputCheck> verdicts(files.size());
    bench.workers.for_each(files.size(), [&](std::size_t i) {
      const auto violation =
          bench.rules.check(runner::read_file(files[i] == "-" ? "/dev/stdin" : files[i]));
      const format::Violation where = violation.value_or(format::Violation{});
      verdicts[i] = {files[i].string(), !violation, where.line, where.column, where.message};
    });
    bench.report.inputs = std::move(verdicts);
  });
  return {report, report.inputs};
}

}  // namespace refute::campaign
