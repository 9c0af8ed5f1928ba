#include "driver/campaign/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr runner::Limits kRepairLimits = {.cpu_seconds = 20, .memory_mb = 2048};

// Points at the first character in which two texts differ.
format::Violation first_change(std::string_view text, std::string_view changed,
                               std::string message) {
  const auto same = std::ranges::mismatch(text, changed).in1 - text.begin();
  const std::string_view before = text.substr(0, static_cast<std::size_t>(same));
  const std::size_t line_start = before.rfind('\n') + 1;
  return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
          before.size() - line_start + 1, std::move(message)};
}

}  // namespace

std::optional<format::Violation> Rules::check(std::string_view text) const {
  std::string clean = clean_text(text);
  if (format) {
    const auto read = format::read(*format, text);
    if (const auto* violation = std::get_if<format::Violation>(&read)) return *violation;
    clean = format::print(*format, std::get<format::Input>(read));
  }
  if (repair) {
    const std::string legal = repaired(clean);
    if (clean_text(legal) != clean_text(clean)) {
      return first_change(
          clean, legal,
          fmt::format("the repair program {} changes the input here", *format->repair));
    }
  }
  if (auto message = objection(clean)) return format::Violation{0, 0, std::move(*message)};
  return std::nullopt;
}

std::optional<format::Input> Rules::legalise(const format::Format& layout,
                                             format::Input input) const {
  if (!repair && validators.empty()) return input;
  std::string text = format::print(layout, input);
  if (const std::string legal = repair ? repaired(text) : text; legal != text) {
    auto read = format::read(layout, legal);
    if (const auto* violation = std::get_if<format::Violation>(&read)) {
      throw HarnessError(fmt::format("the repair program {} printed an illegal input: line {}: {}",
                                     repair->name(), violation->line, violation->message),
                         text);
    }
    input = std::get<format::Input>(std::move(read));
    text = format::print(layout, input);
  }
  if (objection(text)) return std::nullopt;
  return input;
}

std::string Rules::repaired(const std::string& text) const {
  runner::RunResult run = repair->run_trusted({text, kRepairLimits});
  if (!run.succeeded()) throw HarnessError(complaint("repair program", *repair, run), text);
  return std::move(run.output);
}

std::optional<std::string> Rules::objection(std::string_view text) const {
  for (const auto& [external, runnable] : validators) {
    auto message = checker::run_validator(external, runnable->executor(Mode::warm), text);
    if (message) return message;
  }
  return std::nullopt;
}

}  // namespace refute::campaign
