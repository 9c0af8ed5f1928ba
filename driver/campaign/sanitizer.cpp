#include "driver/campaign/sanitizer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

// Each costs a build, which a whole class of wrong solutions should not wait for.
constexpr std::size_t kMostExplained = 4;

// What UBSan, ASan and libstdc++ put before their description of the fault.
constexpr std::array<std::string_view, 3> kFindingMarks = {
    "runtime error: ", "ERROR: AddressSanitizer: ", "Assertion "};

std::string_view fault_described(std::string_view errors) {
  for (std::string_view line : split_lines(errors)) {
    for (const std::string_view mark : kFindingMarks) {
      const std::size_t at = line.find(mark);
      if (at == std::string_view::npos) continue;
      line.remove_prefix(mark.ends_with(": ") ? at + mark.size() : at);
      return line.substr(0, std::min(line.find(" on address"), line.find(" on unknown address")));
    }
  }
  return "";
}

// The first line of the file that the report names, or 0.
std::size_t line_blamed(std::string_view errors, const std::filesystem::path& source) {
  const std::string mark = source.filename().string() + ":";
  for (auto at = errors.find(mark); at != std::string_view::npos; at = errors.find(mark, at + 1)) {
    std::size_t line = 0;
    std::from_chars(errors.data() + at + mark.size(), errors.data() + errors.size(), line);
    if (line != 0) return line;
  }
  return 0;
}

std::string finding_of(const Workbench& bench, Runnable& sanitized, const std::string& input) {
  const runner::Program& program = sanitized.program();
  const runner::Request request{input, program.allowance.applied_to(bench.problem.limits)};
  return sanitizer_finding(sanitized.executor(Mode::cold).run(request).errors, program.source);
}

}  // namespace

std::string sanitizer_finding(std::string_view errors, const std::filesystem::path& source) {
  const std::string_view fault = fault_described(errors);
  const std::size_t line = line_blamed(errors, source);
  if (fault.empty() || line == 0) return std::string(fault);
  const std::string text = decode_text(runner::read_file(source));
  const auto lines = split_lines(text);
  std::string finding = fmt::format("{}:{}: {}", source.string(), line, fault);
  if (line <= lines.size()) finding += fmt::format("\n    {}", trim(lines[line - 1]));
  return finding;
}

bool acquit_if_reference_overran(Workbench& bench, const std::vector<Contestant*>& refuted) {
  Jury& jury = bench.jury;
  std::unique_ptr<Runnable> sanitized;
  bool overran = false;
  for (Contestant* contestant : refuted) {
    const Case& test = *contestant->refuted_by;
    if (contestant->result.verdict != Verdict::wrong_answer || !test.answered_by_reference ||
        !bench.rules.format || jury.reference_is_contestant || !jury.may_overrun(test.input)) {
      continue;
    }
    if (!sanitized) sanitized = bench.rebuild(*jury.reference, runner::Flavour::sanitized);
    if (!sanitized) return false;
    const std::string finding = finding_of(bench, *sanitized, test.input);
    if (finding.empty()) continue;
    bench.note(
        "The reference is unsound on some inputs, so it was trusted only where the sanitizers pass "
        "it: " +
        finding);
    contestant->acquit();
    overran = true;
  }
  if (overran) jury.replace_reference(std::move(sanitized));
  return overran;
}

void explain_failures(Workbench& bench) {
  std::vector<Contestant*> failed;
  for (Contestant& contestant : bench.contestants) {
    if (!contestant.refuted_by || contestant.result.verdict == Verdict::time_limit) continue;
    const runner::Program& program = contestant.runnable->program();
    Failure& failure = *contestant.result.failure;
    if (program.flavour == runner::Flavour::sanitized) {
      failure.sanitizer = sanitizer_finding(failure.errors, program.source);
    } else if (program.runtime == runner::Runtime::native && contestant.result.is_unexpected()) {
      failed.push_back(&contestant);
    }
  }
  if (failed.size() > kMostExplained) {
    std::erase_if(failed, [](const Contestant* contestant) { return !contestant->named_directly; });
  }
  bench.workers.for_each(std::min(failed.size(), kMostExplained), [&](std::size_t i) {
    Failure& failure = *failed[i]->result.failure;
    const auto sanitized = bench.rebuild(*failed[i]->runnable, runner::Flavour::sanitized);
    if (sanitized) failure.sanitizer = finding_of(bench, *sanitized, failure.input);
  });
}

}  // namespace refute::campaign
