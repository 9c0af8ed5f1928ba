#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "format/parser.h"
#include "format/spelling.h"
#include "support/utf8.h"

namespace refute::format {
namespace {

// A longer line is cut this many bytes from where the caret starts.
constexpr std::size_t kContextBytes = 120;

}  // namespace

std::string diagnostic(const Format& format, Location where, std::string_view message) {
  if (where.line < 1) return fmt::format("{}: {}", format.file, message);
  const std::string_view line =
      source_text(format, {where.line, 1, std::numeric_limits<int>::max()});
  const std::size_t start = std::min<std::size_t>(std::max(where.column, 1) - 1, line.size());
  const std::size_t from = character_start(line, start - std::min(start, kContextBytes));
  std::string shown(line.substr(from, character_start(line, start + kContextBytes) - from));
  // Tabs would move the caret, and other control characters would reach the terminal.
  std::ranges::replace_if(
      shown, [](char c) { return (c >= 0 && c < ' ') || c == '\x7f'; }, ' ');
  const std::size_t indent = display_width(shown.substr(0, start - from));
  const std::size_t width = display_width(shown.substr(start - from, where.length));
  return fmt::format("{}:{}:{}: {}\n{}\n{}^{}", format.file, where.line,
                     count_characters(line.substr(0, start)) + 1, message, shown,
                     std::string(indent, ' '),
                     std::string(std::max<std::size_t>(width, 1) - 1, '~'));
}

}  // namespace refute::format
