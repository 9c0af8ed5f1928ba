#include "driver/report/text/printable.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "support/utf8.h"

namespace refute::report {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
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

bool is_printable(char32_t code) {
  return std::ranges::none_of(kUnprintable, [&](const CodeRange& range) {
    return range.first <= code && code <= range.last;
  });
}

std::string replaced(std::string text, std::initializer_list<std::array<const char*, 2>> pairs) {
  for (const auto& [from, to] : pairs) boost::replace_all(text, from, to);
  return text;
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Utf8Character character = take_character(bytes);
    if (character.code && is_printable(*character.code)) {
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
  return replaced(printable(bytes), {{"\n", "\\n"}, {"\t", "\\t"}});
}

std::string markup_text(std::string_view bytes) {
  return replaced(printable(bytes),
                  {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

}  // namespace refute::report
