#include "driver/campaign/journal.h"

#include <fmt/format.h>

#include <fstream>

#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr double kFlushSeconds = 0.5;
constexpr const char* kUnsteady = "unsteady";

std::string circumstances(const Workbench& bench, const Contestant& contestant) {
  const runner::Limits& limits = contestant.limits;
  const checker::Comparison& comparison = bench.jury.comparison;
  std::string text = fmt::format("{} {} {} {} {} {} {} {} {} {} {}", REFUTE_VERSION,
                                 contestant.runnable->program().fingerprint, limits.cpu_seconds,
                                 limits.memory_mb, limits.output_bytes, comparison.exact,
                                 comparison.ignore_case, comparison.absolute_tolerance.value_or(-1),
                                 comparison.relative_tolerance.value_or(-1), bench.settings.cold,
                                 bench.settings.contained);
  if (const auto& checker = bench.jury.checker) {
    text += " " + checker->runnable->program().fingerprint;
    for (const std::string& argument : checker->external.arguments) text += " " + argument;
  }
  return text;
}

}  // namespace

Journal::Journal(const Workbench& bench, const Contestant& contestant)
    : file_(runner::cache_folder() / "verdicts" / hex_digest(circumstances(bench, contestant))) {
  std::ifstream lines(file_);
  std::string key;
  std::string code;
  Entry entry;
  while (lines >> key >> code >> entry.cpu_seconds >> entry.peak_kb) {
    if (const auto verdict = checker::verdict_from_code(code)) {
      entry.verdict = *verdict;
      if (bench.settings.resume || key == kUnsteady) entries_[key] = entry;
    }
  }
}

Journal::~Journal() { flush(); }

std::string Journal::key_of(const Case& test) {
  return hex_digest(hex_digest(test.input) + (test.expected ? hex_digest(*test.expected) : ""));
}

std::optional<Journal::Entry> Journal::find(const std::string& key) const {
  const auto found = entries_.find(key);
  if (found == entries_.end() || entries_.contains(kUnsteady)) return std::nullopt;
  return found->second;
}

void Journal::add(const std::string& key, const Entry& entry) {
  entries_[key] = entry;
  changed_ = true;
  if (since_flush_.seconds() > kFlushSeconds) flush();
}

void Journal::discredit() { add(kUnsteady, {}); }

void Journal::flush() {
  if (!changed_) return;
  std::string content;
  for (const auto& [key, entry] : entries_) {
    content += fmt::format("{} {} {:.6f} {}\n", key, checker::code(entry.verdict),
                           entry.cpu_seconds, entry.peak_kb);
  }
  try {
    runner::write_atomically(file_, content);
  } catch (const HarnessError&) {
    // A full or read-only cache: the next run will find the verdicts out again.
  }
  changed_ = false;
  since_flush_ = {};
}

}  // namespace refute::campaign
