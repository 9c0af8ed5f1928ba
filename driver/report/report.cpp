#include "driver/report/report.h"

#include <algorithm>
#include <array>
#include <utility>

#include "driver/report/notes.h"
#include "support/errors.h"

namespace refute::report {
namespace {

struct CommandTraits {
  std::optional<Command> command;
  std::string_view name;
  bool uses_seed;
};

constexpr auto kCommands = std::to_array<CommandTraits>({
    {std::nullopt, "", false},
    {Command::stress, "stress", true},
    {Command::test, "test", false},
    {Command::shrink, "shrink", false},
    {Command::distill, "distill", true},
    {Command::generate, "generate", true},
    {Command::validate, "validate", false},
});

const CommandTraits& traits_of(std::optional<Command> command) {
  return *std::ranges::find(kCommands, command, &CommandTraits::command);
}

void take(Report& report, campaign::StressResult& result) {
  report.command = Command::stress;
  report.coverage = std::move(result.coverage);
  report.disagreement = std::move(result.disagreement);
}

void take(Report& report, campaign::TestResult&) { report.command = Command::test; }

void take(Report& report, campaign::ShrinkResult& result) {
  report.command = Command::shrink;
  if (result.illegal_input) report.inputs = {*result.illegal_input};
}

void take(Report& report, campaign::DistillResult& result) {
  report.command = Command::distill;
  report.coverage = std::move(result.coverage);
  report.distilled = std::move(result.distilled);
}

void take(Report& report, campaign::GenerateResult& result) {
  report.command = Command::generate;
  report.files = std::move(result.files);
  report.generated = std::move(result.input);
}

void take(Report& report, campaign::ValidateResult& result) {
  report.command = Command::validate;
  report.inputs = std::move(result.inputs);
}

}  // namespace

std::string_view name_of(std::optional<Command> command) { return traits_of(command).name; }

std::optional<Command> command_named(std::string_view name) {
  const auto* found = std::ranges::find(kCommands, name, &CommandTraits::name);
  if (found == kCommands.end()) throw UsageError("unknown command '" + std::string(name) + "'");
  return found->command;
}

Report report_of(Result result) {
  const auto convert = [](auto& own) {
    Report report{std::move(own.run)};
    if constexpr (requires { own.verdicts; }) {
      static_cast<campaign::Verdicts&>(report) = std::move(own.verdicts);
    }
    take(report, own);
    remove_repeated_notes(report);
    return report;
  };
  return std::visit(convert, result);
}

bool uses_seed(const Report& report) { return traits_of(report.command).uses_seed; }

int exit_status(const Report& report) {
  if (report.error) return report.error->status;
  if (report.interrupted) return campaign::kExitInterrupted;
  if (!report.missing_shards.empty()) return campaign::kExitUsageError;
  const bool failed =
      report.disagreement ||
      std::ranges::any_of(report.solutions, &campaign::SolutionResult::is_unexpected) ||
      !std::ranges::all_of(report.inputs, &campaign::InputCheck::legal);
  return failed ? campaign::kExitFailureFound : 0;
}

}  // namespace refute::report
