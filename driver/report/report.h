#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "driver/campaign/results.h"

namespace refute::report {

constexpr int kJsonSchema = 1;

enum class Command { stress, test, shrink, distill, generate, validate };

// Schema 1 spells no command as "". The second throws UsageError for any other unknown name.
std::string_view name_of(std::optional<Command> command);
std::optional<Command> command_named(std::string_view name);

// A command's result in the one shape that JSON schema 1 gives them all, and that shards are joined
// in. What the command does not produce is left empty.
struct Report : campaign::RunInfo, campaign::Verdicts {
  std::optional<Command> command;  // none for an error that came before any result
  std::optional<campaign::Coverage> coverage;
  std::optional<campaign::Disagreement> disagreement;
  std::optional<campaign::Distilled> distilled;
  std::vector<campaign::InputCheck> inputs;
  std::vector<std::string> files;
  std::optional<std::string> generated;
  bool format_inferred = false;  // the problem has none of its own, so shards need not agree
};

using Result =
    std::variant<campaign::StressResult, campaign::TestResult, campaign::ShrinkResult,
                 campaign::DistillResult, campaign::GenerateResult, campaign::ValidateResult>;

Report report_of(Result result);

// Whether the seed decided what the command did.
bool uses_seed(const Report& report);

int exit_status(const Report& report);

struct TerminalStyle {
  bool colour = false;
  bool pass_statistics = false;
};

// For stdout: everything but the report's error.
std::string to_terminal(const Report& report, const TerminalStyle& style);

// For stderr, while the work goes on: a failure's headline and texts. Empty if there is none.
std::string failure_so_far(const campaign::SolutionResult& result);

// For stderr.
std::string to_terminal(const campaign::Error& error, const TerminalStyle& style);

std::string to_json(Report report);
std::string to_junit(const Report& report);
std::string to_html(const Report& report);

// Throws UsageError, naming `file`, if the text is not a report. Empty text, which is what a killed
// run leaves, reads as an interrupted report with nothing in it.
Report from_json(std::string_view text, const std::string& file);

// Joins the reports of shards; with any missing or unfinished, the result also has an error.
// Throws UsageError if they are not of one run.
Report merge(const std::vector<Report>& shards);

}  // namespace refute::report
