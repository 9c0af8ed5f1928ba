#include "driver/campaign/oracle/sanitizer_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

// What UBSan, ASan and libstdc++ put before their description of the fault.
constexpr std::string_view kUndefinedMark = "runtime error: ";
constexpr std::string_view kAddressMark = "ERROR: AddressSanitizer: ";
constexpr std::array<std::string_view, 3> kFindingMarks = {kUndefinedMark, kAddressMark,
                                                           "Assertion "};

// The program's own assertions are quoted with a backtick.
constexpr std::string_view kLibraryAssertionMark = "Assertion '";

constexpr std::array<std::string_view, 5> kMisusesOfMemory = {
    "buffer-overflow", "buffer-underflow", "-use-after-", "double-free", "negative-size-param"};

constexpr std::size_t kMostFindingsShown = 3;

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

struct BlamedLine {
  std::filesystem::path file;
  std::size_t line = 0;
};

// Empty if the file has no such line.
std::string source_line(const std::filesystem::path& file, std::size_t line) {
  const std::string text = decode_text(runner::read_file(file));
  const auto lines = split_lines(text);
  return line <= lines.size() ? std::string(lines[line - 1]) : "";
}

// The first line in one of the files that the report names, or line 0.
BlamedLine line_blamed(std::string_view errors, const runner::FileNames& files) {
  BlamedLine first;
  std::size_t first_at = std::string_view::npos;
  for (const auto& [compiled, name] : files) {
    const std::string mark = compiled.filename().string() + ":";
    for (auto at = errors.find(mark); at < first_at; at = errors.find(mark, at + 1)) {
      std::size_t line = 0;
      std::from_chars(errors.data() + at + mark.size(), errors.data() + errors.size(), line);
      if (line == 0) continue;
      first = {name, line};
      first_at = at;
    }
  }
  return first;
}

// `place` is "sol.cpp:9:31". In `hash * base + letter` the sum wraps far more seldom than the
// product, so the column gives way to the number of the statement within the line.
std::string site_at(std::string_view place, const runner::FileNames& files) {
  const auto [source, line] = line_blamed(place, files);
  if (line == 0) return std::string(place);
  const std::size_t colon = place.rfind(':');
  std::size_t column = 0;
  std::from_chars(place.data() + colon + 1, place.data() + place.size(), column);
  const std::string before = source_line(source, line).substr(0, column);
  return fmt::format("{}#{}", place.substr(0, colon), std::ranges::count(before, ';'));
}

// Those that may be the sanitized build's own doing, such as a full stack, get no site.
std::vector<Finding> reports_in(std::string_view errors, const runner::FileNames& files) {
  std::vector<Finding> findings;
  for (const std::string_view line : split_lines(errors)) {
    const auto has = [&](std::string_view mark) { return line.find(mark) != std::string::npos; };
    if (has(kAddressMark) || has(kLibraryAssertionMark)) {
      const auto* const misuse = std::ranges::find_if(kMisusesOfMemory, has);
      std::string_view site = misuse == kMisusesOfMemory.end() ? "" : *misuse;
      if (!has(kAddressMark)) site = fault_described(line);
      findings.push_back({.site = std::string(site),
                          .report = std::string(line.begin(), errors.end()),
                          .ends_run = true,
                          .misuses_memory = true});
      break;
    }
    if (has(kUndefinedMark)) {
      // What the program itself wrote may stand before the file's path.
      const std::string_view place = line.substr(0, line.rfind(':', line.find(kUndefinedMark)));
      findings.push_back({.site = site_at(place.substr(place.rfind('/') + 1), files),
                          .misuses_memory = has("out of bounds") || has("insufficient space")});
    }
    if (!findings.empty()) findings.back().report.append(line).push_back('\n');
  }
  return findings;
}

}  // namespace

std::string sanitizer_finding(std::string_view errors, const runner::FileNames& files) {
  const std::string_view fault = fault_described(errors);
  const auto [source, line] = line_blamed(errors, files);
  if (fault.empty() || line == 0) return std::string(fault);
  const std::string text = source_line(source, line);
  std::string finding = fmt::format("{}:{}: {}", source.string(), line, fault);
  if (!text.empty()) finding += fmt::format("\n    {}", trim(text));
  return finding;
}

std::string place_blamed(std::string_view report, const runner::FileNames& files) {
  const auto [source, line] = line_blamed(report, files);
  return line == 0 ? "" : fmt::format("{}:{}", source.string(), line);
}

std::vector<Finding> findings_in(std::string_view errors, const runner::FileNames& files) {
  std::vector<Finding> findings = reports_in(errors, files);
  std::erase_if(findings, [](const Finding& finding) { return finding.site.empty(); });
  return findings;
}

std::string sanitizer_findings(std::string_view errors, const runner::FileNames& files,
                               const std::set<std::string>& harmless_sites) {
  std::vector<std::string> findings;
  std::set<std::string> places;
  for (const Finding& finding : reports_in(errors, files)) {
    if (harmless_sites.contains(finding.site) || findings.size() == kMostFindingsShown) continue;
    if (places.insert(place_blamed(finding.report, files)).second)
      findings.push_back(sanitizer_finding(finding.report, files));
  }
  return findings.empty() ? sanitizer_finding(errors, files)
                          : fmt::format("{}", fmt::join(findings, "\n"));
}

}  // namespace refute::campaign
