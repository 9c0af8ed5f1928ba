#include "driver/report/printable.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <span>

namespace refute::report {
namespace {

namespace utf = boost::locale::utf;

struct CodeRange {
  utf::code_point first;
  utf::code_point last;
};

// Controls, marks that reorder or hide text, and the two non-characters that XML forbids.
constexpr auto kUnprintable = std::to_array<CodeRange>({
    {0x00, 0x08},
    {0x0B, 0x1F},
    {0x7F, 0x9F},
    {0x200B, 0x200F},
    {0x2028, 0x202E},
    {0x2066, 0x2069},
    {0xFEFF, 0xFEFF},
    {0xFFFE, 0xFFFF},
});

// Hangul, kana, ideographs, full-width forms and emoji. wcwidth() would depend on the locale.
constexpr auto kWide = std::to_array<CodeRange>({
    {0x1100, 0x115F},
    {0x2E80, 0xA4CF},
    {0xAC00, 0xD7A3},
    {0xF900, 0xFAFF},
    {0xFF01, 0xFF60},
    {0x1F300, 0x1FAFF},
    {0x20000, 0x3FFFD},
});

// Accents, and the later parts of Hangul syllables as macOS stores them in file names.
constexpr auto kCombining = std::to_array<CodeRange>({{0x0300, 0x036F}, {0x1160, 0x11FF}});

bool is_in(std::span<const CodeRange> ranges, utf::code_point code) {
  return std::ranges::any_of(
      ranges, [&](const CodeRange& range) { return range.first <= code && code <= range.last; });
}

struct Character {
  utf::code_point code = 0;
  std::string_view bytes;
  bool valid = false;
};

Character take_character(std::string_view& text) {
  const char* at = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(at, text.data() + text.size());
  const bool valid = code != utf::illegal && code != utf::incomplete;
  const std::string_view bytes = text.substr(0, valid ? at - text.data() : 1);
  text.remove_prefix(bytes.size());
  return {code, bytes, valid};
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_character(bytes).valid) return false;
  }
  return true;
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character character = take_character(bytes);
    if (character.valid && !is_in(kUnprintable, character.code)) {
      text += character.bytes;
      continue;
    }
    for (const char byte : character.bytes) {
      text += byte == '\r' ? "\\r" : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  }
  return text;
}

std::string printable_line(std::string_view bytes) {
  std::string line;
  for (const char c : printable(bytes)) {
    switch (c) {
      case '\n': line += "\\n"; break;
      case '\t': line += "\\t"; break;
      default: line += c;
    }
  }
  return line;
}

std::string markup_text(std::string_view bytes) {
  std::string markup;
  for (const char c : printable(bytes)) {
    switch (c) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      default: markup += c;
    }
  }
  return markup;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const utf::code_point code = take_character(text).code;
    if (!is_in(kCombining, code)) width += is_in(kWide, code) ? 2 : 1;
  }
  return width;
}

std::size_t character_start(std::string_view bytes, std::size_t offset) {
  if (offset >= bytes.size()) return bytes.size();
  const std::size_t reach = utf::utf_traits<char>::max_width - 1;
  for (std::size_t back = 1; back <= std::min(offset, reach); ++back) {
    if (character_size(bytes.substr(offset - back)) > back) return offset - back;
  }
  return offset;
}

std::size_t character_size(std::string_view bytes) { return take_character(bytes).bytes.size(); }

}  // namespace refute::report
