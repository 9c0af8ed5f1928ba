#include "driver/campaign/sanitizer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "runner/files.h"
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

std::string run_sanitized(Workbench& bench, const Runnable& program, const std::string& input) {
  const auto sanitized = bench.rebuild(program, runner::Flavour::sanitized);
  if (!sanitized) return "";
  const runner::Limits limits = sanitized->program().allowance.applied_to(bench.problem.limits);
  return sanitizer_finding(sanitized->executor(Mode::cold).run({input, limits}).errors,
                           program.program().source);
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
    failure.sanitizer = run_sanitized(bench, *failed[i]->runnable, failure.input);
  });
}

}  // namespace refute::campaign
