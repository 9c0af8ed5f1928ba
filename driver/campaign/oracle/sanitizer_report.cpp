#include "driver/campaign/oracle/sanitizer_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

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

struct BlamedLine {
  std::filesystem::path file;
  std::size_t line = 0;
};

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

}  // namespace

std::string sanitizer_finding(std::string_view errors, const runner::FileNames& files) {
  const std::string_view fault = fault_described(errors);
  const auto [source, line] = line_blamed(errors, files);
  if (fault.empty() || line == 0) return std::string(fault);
  const std::string text = decode_text(runner::read_file(source));
  const auto lines = split_lines(text);
  std::string finding = fmt::format("{}:{}: {}", source.string(), line, fault);
  if (line <= lines.size()) finding += fmt::format("\n    {}", trim(lines[line - 1]));
  return finding;
}

}  // namespace refute::campaign
