#include "driver/campaign/preparation.h"

#include <fmt/format.h>

#include <functional>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "driver/problem/solutions.h"
#include "runner/build.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

using BuildJobs = std::vector<std::function<void()>>;

Mode fastest_mode(const Workbench& bench) { return bench.settings.cold ? Mode::cold : Mode::warm; }

std::unique_ptr<Runnable> build_part(const Workbench& bench, std::string_view role,
                                     const std::filesystem::path& source) {
  auto built = runner::build(source, bench.problem.build);
  if (const auto* error = std::get_if<runner::CompileError>(&built)) {
    throw HarnessError(
        fmt::format("the {} {} does not compile\n{}", role, source.string(), error->message));
  }
  return std::make_unique<Runnable>(std::get<runner::Program>(std::move(built)),
                                    runner::Containment::none, fastest_mode(bench));
}

runner::BuildResult build_solution(const Workbench& bench, const Contestant& contestant) {
  const auto flavour =
      bench.settings.sanitize ? runner::Flavour::sanitized : runner::Flavour::plain;
  try {
    return runner::build(contestant.result.path, bench.problem.build, flavour);
  } catch (const UsageError& error) {
    // One file in a folder that wants a missing compiler must not stop the rest.
    if (contestant.named_directly) throw;
    return runner::CompileError{error.what()};
  }
}

void build_contestant(const Workbench& bench, Contestant& contestant) {
  auto built = build_solution(bench, contestant);
  if (auto* error = std::get_if<runner::CompileError>(&built)) {
    contestant.result.verdict = Verdict::compile_error;
    contestant.result.failure = Failure{.message = std::move(error->message)};
    return;
  }
  auto& program = std::get<runner::Program>(built);
  contestant.limits = program.allowance.applied_to(bench.problem.limits);
  contestant.result.language = program.language;
  contestant.result.limit_seconds = contestant.limits.cpu_seconds;
  contestant.runnable = std::make_shared<Runnable>(
      std::move(program),
      bench.settings.contained ? runner::Containment::contained : runner::Containment::none,
      fastest_mode(bench));
}

BuildJobs part_builds(Workbench& bench, const Needs& needs) {
  const problem::Problem& problem = bench.problem;
  BuildJobs jobs;
  const auto add = [&](auto& slot, std::string_view role, const std::filesystem::path& source) {
    jobs.emplace_back([&bench, &slot, role, source] { slot = build_part(bench, role, source); });
  };
  if (needs.reference && problem.reference) {
    add(bench.jury.reference, "reference", *problem.reference);
  }
  if (needs.checker && problem.checker) {
    add(bench.jury.checker.emplace(ExternalProgram{*problem.checker}).runnable, "checker",
        problem.checker->source);
  }
  if (needs.rules) {
    if (bench.rules.format && bench.rules.format->repair) {
      add(bench.rules.repair, "repair program",
          problem.format->parent_path() / *bench.rules.format->repair);
    }
    for (const auto& validator : problem.validators) bench.rules.validators.push_back({validator});
    for (auto& [external, runnable] : bench.rules.validators) {
      add(runnable, "validator", external.source);
    }
  }
  bench.generators.resize(needs.generators ? problem.generators.size() : 0);
  for (std::size_t i = 0; i < bench.generators.size(); ++i) {
    bench.generators[i].arguments = problem.generators[i].arguments;
    add(bench.generators[i].runnable, "generator", problem.generators[i].source);
  }
  bench.fixed_generators.resize(needs.fixed_generators ? problem.fixed_generators.size() : 0);
  for (std::size_t i = 0; i < bench.fixed_generators.size(); ++i) {
    add(bench.fixed_generators[i].runnable, "generator", problem.fixed_generators[i]);
  }
  return jobs;
}

}  // namespace

void enter_solutions(Workbench& bench, const std::vector<std::filesystem::path>& paths) {
  const problem::FoundSolutions found = problem::find_solutions(paths, bench.problem);
  if (found.solutions.empty()) {
    throw UsageError(paths.empty()
                         ? "name a solution: a source file, an executable or a folder of sources"
                         : fmt::format("no solution found in {}", paths.front().string()));
  }
  bench.report.skipped_files = found.skipped_files;
  Shard solution_shard;
  // Solutions that are to be compared with each other must stay together.
  const bool inseparable = !bench.problem.reference && bench.report.command == "stress";
  (found.solutions.size() == 1 || inseparable ? bench.case_shard : solution_shard) =
      bench.settings.shard.value_or(Shard{});
  for (std::size_t i = 0; i < found.solutions.size(); ++i) {
    if (!solution_shard.owns(i)) continue;
    Contestant& contestant = bench.contestants.emplace_back();
    contestant.result.path = found.solutions[i].path.string();
    contestant.result.expected = found.solutions[i].expected;
    contestant.named_directly = found.solutions[i].named_directly;
  }
}

void build_programs(Workbench& bench, const Needs& needs) {
  BuildJobs jobs;
  for (Contestant& contestant : bench.contestants) {
    jobs.emplace_back([&] { build_contestant(bench, contestant); });
  }
  for (auto& job : part_builds(bench, needs)) jobs.push_back(std::move(job));
  const Stopwatch watch;
  bench.workers.for_each(jobs.size(), [&](std::size_t i) {
    bench.progress(fmt::format("building program {} of {}", i + 1, jobs.size()));
    jobs[i]();
  });
  bench.add_build_seconds(watch.seconds());
  bench.workers.pin_to_cores();
  if (bench.settings.contained && !bench.contestants.empty()) {
    for (const std::string& guard : runner::missing_guards()) bench.note(guard);
  }
}

}  // namespace refute::campaign
