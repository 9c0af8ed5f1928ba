#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "format/parser.h"
#include "format/spelling.h"

namespace refute::format {
namespace {

// A longer line is cut this many bytes from where the caret starts.
constexpr std::size_t kContextBytes = 120;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

std::size_t count_characters(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

// The nearest start of a character at or after `offset`.
std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset < text.size() && continues_character(text[offset])) ++offset;
  return std::min(offset, text.size());
}

}  // namespace

std::string diagnostic(const Format& format, Location where, std::string_view message) {
  if (where.line < 1) return fmt::format("{}: {}", format.file, message);
  const std::string_view line =
      source_text(format, {where.line, 1, std::numeric_limits<int>::max()});
  const std::size_t start = std::min<std::size_t>(std::max(where.column, 1) - 1, line.size());
  const std::size_t from =
      std::min(start, character_start(line, start - std::min(start, kContextBytes)));
  std::string shown(line.substr(from, character_start(line, start + kContextBytes) - from));
  // Tabs would move the caret, and other control characters would reach the terminal.
  std::ranges::replace_if(
      shown, [](char c) { return (c >= 0 && c < ' ') || c == '\x7f'; }, ' ');
  const std::size_t indent = count_characters(line.substr(from, start - from));
  const std::size_t width = count_characters(shown.substr(start - from, where.length));
  return fmt::format("{}:{}:{}: {}\n{}\n{}^{}", format.file, where.line,
                     count_characters(line.substr(0, start)) + 1, message, shown,
                     std::string(indent, ' '),
                     std::string(std::max<std::size_t>(width, 1) - 1, '~'));
}

}  // namespace refute::format
