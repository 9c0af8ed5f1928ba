#include "driver/campaign/stored_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// A brute force is not expected to answer a judge's large tests, so checking it against them is
// kept short.
constexpr double kSampleCheckSeconds = 0.5;
constexpr double kAllSampleChecksSeconds = 2;

// Only the ladder of sizes can tell whether the reference is fit for more than this: past its
// reach a brute force may overflow a shift or an array, and answer at once and wrongly.
constexpr std::size_t kSampleCheckBytes = 4096;

bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
  const auto relative = file.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

Case read_case(const Workbench& bench, const problem::CaseFile& file) {
  Case test{.input = clean_text(runner::read_file(file.input)), .file = file.input.string()};
  if (file.answer) test.expected = decode_text(runner::read_file(*file.answer));
  const auto& folder = bench.problem.folder;
  test.origin = is_within(file.input, folder) ? file.input.lexically_relative(folder).string()
                                              : file.input.string();
  return test;
}

bool is_saved(const Workbench& bench, const Case& test) {
  return is_within(test.file, saved_folder(bench));
}

// An input that the user stored is theirs to vouch for; one that refute saved may date from a
// looser format.
bool is_outdated(Workbench& bench, const Case& test) {
  if (!is_saved(bench, test)) return false;
  const auto violation = bench.rules.check(test.input);
  if (violation) bench.note(fmt::format("Skipped {}: {}", test.file, violation->message));
  return violation.has_value();
}

void supply_answer(Workbench& bench, Case& test) {
  if (test.expected) return;
  const Jury& jury = bench.jury;
  if (!is_saved(bench, test)) {
    test.expected = jury.answer(test.input, jury.patience());
  } else if (!jury.may_overrun(test.input) && test.input.size() <= kSampleCheckBytes) {
    // It was saved before there was a reference, or was beyond it.
    test.expected = jury.remembered_answer(test.input, kSampleCheckSeconds);
  }
  test.answered_by_reference = test.expected.has_value();
  if (!test.expected) {
    bench.note(
        fmt::format("{} has no answer, so only crashes and limits count on it.", test.origin));
  }
}

// What is wrong between the reference and the answer on file; "" if nothing is.
std::string discord_on(const Jury& jury, const Case& test) {
  const runner::RunResult run = jury.ask(test.input, kSampleCheckSeconds);
  if (crashed(run)) {
    return fmt::format("on {}, {}", test.origin, complaint("reference", *jury.reference, run));
  }
  if (!run.succeeded() || !jury.judge(test.input, *test.expected, run.output, Mode::warm))
    return "";
  Case answered{.input = test.input, .expected = run.output, .answered_by_reference = true};
  jury.vouch_for(answered);
  const auto difference = jury.judge(test.input, *test.expected, *answered.expected, Mode::cold);
  if (!difference) return "";
  return fmt::format("the reference {} disagrees with {}: {}", jury.reference->name(), test.origin,
                     difference->message);
}

void check_jury_on(Workbench& bench, std::vector<Case>& stored) {
  if (!stored.empty()) bench.jury.check_checker(stored.front());
  if (!bench.jury.reference) return;
  const Stopwatch watch;
  const auto check = [&](std::size_t i) {
    Case& test = stored[i];
    if (!test.expected || test.answered_by_reference || test.input.size() > kSampleCheckBytes)
      return;
    const std::string discord = discord_on(bench.jury, test);
    if (discord.empty()) return;
    if (!is_saved(bench, test)) throw HarnessError(discord, test.input);
    bench.note(fmt::format("Skipped a saved case: {}", discord));
    test.origin.clear();
  };
  bench.workers.for_each(stored.size(), check,
                         [&] { return watch.seconds() > kAllSampleChecksSeconds; });
  std::erase_if(stored, [](const Case& test) { return test.origin.empty(); });
  // A saved answer that went unchecked is put to the reference before it convicts anyone.
  for (Case& test : stored) {
    test.answered_by_reference =
        test.expected && (test.answered_by_reference || is_saved(bench, test));
  }
}

}  // namespace

std::filesystem::path saved_folder(const Workbench& bench) {
  return bench.settings.saved_folder / bench.problem.id;
}

std::vector<problem::CaseFile> stored_files(const Workbench& bench) {
  if (!bench.settings.use_saved) return {};
  std::vector<problem::CaseFile> files = bench.problem.cases;
  for (auto& file : problem::cases_in(saved_folder(bench))) files.push_back(std::move(file));
  return files;
}

std::vector<Case> load_stored_cases(Workbench& bench) {
  const std::vector<problem::CaseFile> files = stored_files(bench);
  std::vector<Case> loaded(files.size() + bench.fixed_generators.size());

  bench.workers.for_each(loaded.size(), [&](std::size_t i) {
    if (!bench.case_shard.owns(i)) return;
    loaded[i] = i < files.size()
                    ? read_case(bench, files[i])
                    : bench.fixed_generators[i - files.size()].generate(0, bench.rules);
    loaded[i].worth = Worth::essential;
    if (is_outdated(bench, loaded[i])) {
      loaded[i] = {};
    } else {
      supply_answer(bench, loaded[i]);
    }
  });
  std::erase_if(loaded, [](const Case& test) { return test.origin.empty(); });
  std::ranges::stable_sort(loaded, {}, [](const Case& test) { return test.input.size(); });
  check_jury_on(bench, loaded);
  std::set<std::string> ids;
  std::erase_if(loaded, [&](const Case& test) { return !ids.insert(case_id(test.input)).second; });
  return loaded;
}

std::string write_case(const std::filesystem::path& folder, const Case& test) {
  std::string name = case_id(test.input);
  const auto answer_file = folder / (name + ".ans");
  std::error_code ignored;
  if (test.expected && exists(answer_file, ignored) &&
      runner::read_file(answer_file) != *test.expected) {
    name += "-" + case_id(*test.expected);
  }
  // The answer goes first: an input on disk always has all that belongs to it.
  if (test.expected) {
    runner::write_atomically(folder / (name + ".ans"), *test.expected, runner::IfExists::keep);
  }
  const auto path = folder / (name + ".in");
  runner::write_atomically(path, test.input, runner::IfExists::keep);
  return path.string();
}

void save_case(Workbench& bench, Case& test) {
  if (!test.file.empty()) return;
  try {
    test.file = write_case(saved_folder(bench), test);
  } catch (const HarnessError& error) {
    bench.note(fmt::format("A failing input could not be saved: {}", error.what()));
  }
}

void save_failures(Workbench& bench) {
  for (Contestant& contestant : bench.contestants) {
    if (!contestant.refuted_by) continue;
    save_case(bench, *contestant.refuted_by);
    contestant.result.failure->file = contestant.refuted_by->file;
  }
}

}  // namespace refute::campaign
