#include <fmt/format.h>

#include "driver/campaign/commands.h"
#include "driver/campaign/commands/conduct.h"
#include "driver/campaign/conviction.h"
#include "driver/campaign/preparation.h"
#include "driver/campaign/sanitizer.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

std::string clean_form(const Rules& rules, const std::string& text) {
  if (!rules.format) return clean_text(text);
  return format::print(*rules.format, std::get<format::Input>(format::read(*rules.format, text)));
}

// A crash or a timeout needs no answer, so the reference is asked only after a clean exit.
void supply_expected(Workbench& bench, Case& test, const std::filesystem::path& input) {
  test.expected = bench.jury.answer(test.input, bench.jury.patience());
  test.answered_by_reference = test.expected.has_value();
  for (const char* extension : {".ans", ".out"}) {
    const auto beside = std::filesystem::path(input).replace_extension(extension);
    if (!test.expected && beside != input && std::filesystem::is_regular_file(beside)) {
      test.expected = decode_text(runner::read_file(beside));
    }
  }
}

void explain_pass(Workbench& bench, Contestant& contestant, const Case& test,
                  const std::string& as_written) {
  Case raw = test;
  raw.input = as_written;
  const Outcome outcome =
      as_written == test.input ? Outcome{} : contestant.attempt(bench.jury, raw, Mode::cold);
  std::string note = fmt::format("{} does not fail on {}, so there is nothing to shrink.",
                                 contestant.result.path, test.origin);
  if (outcome.failed()) {
    note = fmt::format(
        "The failure depends on whitespace: {} gets a {} on {} as it is written, but passes its "
        "clean form (single spaces, LF, a final line feed), which is what judges send.",
        contestant.result.path, checker::in_words(outcome.verdict), test.origin);
  } else if (!test.expected) {
    note += bench.jury.reference
                ? " Its answer could not be checked: the reference is too slow for this input."
                : " Its answer could not be checked: there is no reference.";
  }
  bench.note(note);
}

}  // namespace

ShrinkResult shrink(const problem::Problem& problem, const Settings& settings,
                    const std::filesystem::path& input, const std::filesystem::path& solution) {
  const Report report = conduct("shrink", problem, settings, [&](Workbench& bench) {
    const std::string as_written = runner::read_file(input);
    enter_solutions(bench, {solution});
    if (bench.contestants.size() != 1) throw UsageError("shrink takes one solution");
    build_programs(
        bench, {.reference = true, .checker = true, .rules = true, .generators = !problem.format});
    if (const auto violation = bench.rules.check(as_written)) {
      bench.report.inputs.push_back(
          {input.string(), false, violation->line, violation->column, violation->message});
      bench.contestants.clear();
      return;
    }
    Contestant& contestant = bench.contestants.front();
    if (!contestant.runnable) return;

    Case test{.input = clean_form(bench.rules, as_written), .origin = input.string()};
    Outcome outcome = contestant.attempt(bench.jury, test, Mode::cold);
    contestant.result.cases = 1;
    if (!outcome.failed()) {
      supply_expected(bench, test, input);
      outcome = contestant.attempt(bench.jury, test, Mode::cold);
    }
    if (outcome.failed()) confirm(bench, {{&contestant, test, outcome}});
    if (contestant.is_standing()) return explain_pass(bench, contestant, test, as_written);
    shrink_failure(bench, contestant);
    acquit_if_reference_overran(bench, {&contestant});
    explain_failures(bench);
  });
  return {report, report, report.inputs.empty() ? std::nullopt : std::optional(report.inputs[0])};
}

}  // namespace refute::campaign
