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

}  // namespace refute::campaign
