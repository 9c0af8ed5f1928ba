#include "driver/campaign/commands/stress.h"

#include <algorithm>
#include <set>
#include <utility>

#include "driver/campaign/commands/conduct.h"
#include "driver/campaign/dispute.h"
#include "driver/campaign/examination.h"
#include "driver/campaign/hunt.h"
#include "driver/campaign/preparation.h"
#include "driver/campaign/sanitizer.h"
#include "driver/campaign/stored_cases.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

void check_parts(Workbench& bench) {
  const problem::Problem& problem = bench.problem;
  const bool has_cases = !stored_files(bench).empty() || !problem.fixed_generators.empty();
  if (!problem.format && problem.generators.empty() && !has_cases) {
    throw UsageError(
        "there are no inputs to try: write an input.format, or name a --format, a --generator or a "
        "--problem (see 'refute list')");
  }
  if (problem.reference || bench.contestants.size() > 1) return;
  if (!has_cases && !bench.settings.sanitize && !bench.settings.slowest) {
    throw UsageError(
        "there is no reference to compare with: add a brute.* file, name one with --reference, or "
        "name several solutions");
  }
  bench.note(
      "There is no reference, so generated inputs were checked only for time, memory and crashes.");
}

// Tries each solution's failure on all the others, which may refute them or shorten their failures.
void share_failures(Workbench& bench, std::vector<Case>& table) {
  std::set<std::string> shared;
  while (true) {
    save_failures(bench);
    std::vector<Case> found;
    for (const Contestant& contestant : bench.contestants) {
      if (!contestant.refuted_by || contestant.result.verdict == Verdict::flaky) continue;
      if (!shared.insert(case_id(contestant.refuted_by->input)).second) continue;
      found.push_back(*contestant.refuted_by);
      found.back().origin = "the failure of " + contestant.result.path;
    }
    if (found.empty()) return;
    std::ranges::stable_sort(found, {}, [](const Case& test) { return test.input.size(); });
    shrink_failures(bench, examine(bench, found, Occasion::retrial));
    table.insert(table.end(), found.begin(), found.end());
  }
}

void report_slowest(Workbench& bench) {
  for (Contestant* contestant : bench.standing()) {
    Case test = contestant->costliest;
    if (test.input.empty()) continue;
    const Outcome outcome = contestant->attempt(bench.jury, test, Mode::cold);
    contestant->measure(outcome.run.cpu_seconds, outcome.run.peak_kb);
    save_case(bench, test);
    contestant->result.slowest = {test.input, test.file, outcome.run.cpu_seconds};
  }
}

}  // namespace

std::vector<Case> refute_solutions(Workbench& bench, const Paths& solutions) {
  enter_solutions(bench, solutions);
  check_parts(bench);
  build_programs(bench, {.reference = true,
                         .checker = true,
                         .rules = true,
                         .generators = true,
                         .fixed_generators = bench.settings.use_saved});
  std::vector<Case> table = load_stored_cases(bench);

  shrink_failures(bench, examine(bench, table, Occasion::replay));
  const bool searched = !bench.jury.reference && bench.standing().size() > 1
                            ? hunt_for_disagreement(bench)
                            : hunt(bench, HuntUntil::all_refuted);
  if (!searched) {
    bench.note(
        "There is no format or generator to search with, so only the stored cases were run.");
  }
  share_failures(bench, table);
  return table;
}

StressResult stress(const problem::Problem& problem, const Settings& settings,
                    const Paths& solutions) {
  const Report report = conduct("stress", problem, settings, [&](Workbench& bench) {
    refute_solutions(bench, solutions);
    if (settings.slowest) report_slowest(bench);
    explain_failures(bench);
  });
  return {report, report, report.coverage, report.disagreement};
}

}  // namespace refute::campaign
