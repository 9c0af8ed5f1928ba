#include <fmt/format.h>

#include <algorithm>

#include "driver/report/terminal/sections.h"

namespace refute::report {
namespace {

// `generate` may write thousands.
constexpr std::size_t kFilesListed = 12;

void show_input_checks(Screen& screen, const std::vector<campaign::InputCheck>& inputs) {
  for (const campaign::InputCheck& input : inputs) {
    if (input.legal) {
      screen.line({{input.path + ": "}, {"legal", Tone::good}});
    } else {
      screen.line({{place_in_words(input) + ": "}, {"illegal", Tone::bad}, {": "}}, input.message);
    }
  }
  if (inputs.size() < 2) return;
  const std::size_t legal = std::ranges::count(inputs, true, &campaign::InputCheck::legal);
  screen.paragraph();
  screen.line({{fmt::format("{} of {} legal", with_commas(legal), counted(inputs.size(), "input")),
                Tone::strong}});
}

void show_files(Screen& screen, const std::vector<std::string>& files) {
  if (files.size() <= kFilesListed) {
    for (const std::string& file : files) screen.details({{"wrote", file}});
  } else {
    screen.details({{"wrote", fmt::format("{}, from {} to {}", counted(files.size(), "file"),
                                          files.front(), files.back())}});
  }
}

bool has_passing_solution(const Report& report) {
  return !report.disagreement && std::ranges::count(report.solutions, checker::Verdict::ok,
                                                    &campaign::SolutionResult::verdict) > 0;
}

}  // namespace

std::string to_terminal(const Report& report, const TerminalStyle& style) {
  Screen screen(style.colour);
  if (report.disagreement) {
    show_disagreement(screen, *report.disagreement);
    // "No failure" would mislead: one side of the dispute is wrong.
    for (const campaign::SolutionResult& result : report.solutions) {
      if (result.verdict == checker::Verdict::compile_error) show_solution(screen, result, style);
    }
  } else if (report.solutions.size() == 1) {
    show_solution(screen, report.solutions.front(), style);
  } else if (!report.solutions.empty()) {
    show_solutions(screen, report, style);
  }
  if (report.distilled) show_distilled(screen, *report.distilled);
  show_input_checks(screen, report.inputs);
  show_files(screen, report.files);
  if (report.coverage && has_passing_solution(report)) screen.details(details_of(*report.coverage));
  if (uses_seed(report) && !screen.text().empty()) {
    screen.details({{"seed", std::to_string(report.seed)}});
  }
  screen.details(details_of(report));
  return screen.text();
}

std::string failure_so_far(const campaign::SolutionResult& result) {
  if (!result.failure) return "";
  Screen screen(false);
  screen.line({{"Found so far; the report follows."}});
  show_solution(screen, result, {});
  return screen.text();
}

std::string to_terminal(const campaign::Error& error, const TerminalStyle& style) {
  Screen screen(style.colour);
  screen.line({{"refute: ", Tone::bad}}, error.message);
  if (error.input) screen.section("input", excerpt_of(*error.input, kInputExcerpt));
  return screen.text();
}

}  // namespace refute::report
