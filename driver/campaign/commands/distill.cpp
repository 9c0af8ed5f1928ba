#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "driver/campaign/commands/conduct.h"
#include "driver/campaign/commands/stress.h"
#include "driver/campaign/set_cover.h"
#include "driver/campaign/stored_cases.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

bool fails_case(const Contestant& contestant, const std::string& id) {
  return contestant.result.verdict != Verdict::flaky &&
         std::ranges::any_of(contestant.result.case_verdicts, [&](const CaseVerdict& known) {
           return known.id == id && known.verdict != Verdict::ok;
         });
}

// A suite is run by other tools, so each case needs an answer file. Where the reference cannot give
// one, a solution that nothing has refuted does.
bool find_answer(Workbench& bench, Case& test) {
  if (!test.expected) test.expected = bench.jury.answer(test.input, bench.jury.patience());
  for (const Contestant* contestant : bench.standing()) {
    if (test.expected || contestant->result.is_unexpected()) continue;
    const Outcome outcome = contestant->attempt(bench.jury, test, Mode::cold);
    if (outcome.failed()) continue;
    test.expected = outcome.run.output;
    bench.note(fmt::format("An answer that was beyond the reference was taken from {}.",
                           contestant->result.path));
  }
  return test.expected.has_value();
}

// Takes out of `caught` each solution that passes the case in a fresh process, and says whether
// there was none.
bool holds_cold(Workbench& bench, const Case& test, std::set<std::size_t>& caught) {
  const std::vector<std::size_t> claimed(caught.begin(), caught.end());
  std::vector<char> failed(claimed.size());
  bench.workers.for_each(claimed.size(), [&](std::size_t i) {
    const Contestant& contestant = bench.contestants[claimed[i]];
    failed[i] = static_cast<char>(contestant.refuted_by->input == test.input ||
                                  contestant.attempt(bench.jury, test, Mode::cold).failed());
  });
  for (std::size_t i = 0; i < claimed.size(); ++i) {
    if (failed[i] == 0) caught.erase(claimed[i]);
  }
  return caught.size() == claimed.size();
}

std::vector<std::set<std::size_t>> catches_of(const Workbench& bench,
                                              const std::vector<Case>& table) {
  std::vector<std::set<std::size_t>> catches;
  for (const Case& test : table) {
    const std::string id = case_id(test.input);
    auto& caught = catches.emplace_back();
    for (std::size_t i = 0; i < bench.contestants.size(); ++i) {
      if (bench.contestants[i].refuted_by && fails_case(bench.contestants[i], id)) caught.insert(i);
    }
  }
  return catches;
}

std::size_t values_in(Workbench& bench, const Case& test) {
  if (bench.rules.format) {
    const Parsed parsed = bench.layouts.parse(test.input);
    if (parsed.layout) return format::count_values(parsed.layout->format, parsed.input);
  }
  return split_tokens(test.input).size();
}

Distilled write_suite(Workbench& bench, std::vector<Case> table,
                      const std::filesystem::path& folder) {
  std::ranges::stable_sort(table, {}, [](const Case& test) { return test.input.size(); });
  std::vector<std::set<std::size_t>> catches = catches_of(bench, table);
  std::set<std::size_t> checked;
  std::vector<std::size_t> chosen;
  const auto holds = [&](std::size_t index) {
    if (!checked.insert(index).second) return true;
    if (find_answer(bench, table[index])) return holds_cold(bench, table[index], catches[index]);
    catches[index].clear();
    return false;
  };
  do {
    chosen = small_cover(catches);
  } while (!std::ranges::all_of(chosen, holds));

  Distilled distilled;
  std::set<std::size_t> caught;
  for (const std::size_t index : chosen) {
    const Case& test = table[index];
    DistilledCase written{write_case(folder, test), values_in(bench, test)};
    for (const std::size_t solution : catches[index]) {
      written.catches.push_back(bench.contestants[solution].result.path);
      caught.insert(solution);
    }
    distilled.cases.push_back(std::move(written));
  }
  for (std::size_t i = 0; i < bench.contestants.size(); ++i) {
    const SolutionResult& result = bench.contestants[i].result;
    const bool rightly_stands =
        result.verdict == Verdict::ok && !result.expected.empty() && !result.is_unexpected();
    if (!caught.contains(i) && !rightly_stands && result.verdict != Verdict::compile_error) {
      distilled.uncaught.push_back(result.path);
    }
  }
  return distilled;
}

}  // namespace

DistillResult distill(const problem::Problem& problem, const Settings& settings,
                      const Paths& solutions, const std::filesystem::path& suite_folder) {
  if (!problem.reference) {
    throw UsageError("distill needs a reference for its answers: name one with --reference");
  }
  const Report report = conduct("distill", problem, settings, [&](Workbench& bench) {
    bench.report.distilled = write_suite(bench, refute_solutions(bench, solutions), suite_folder);
  });
  return {report, report, report.coverage, report.distilled};
}

}  // namespace refute::campaign
