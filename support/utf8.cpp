#include "support/utf8.h"

#include <utf8proc.h>

#include <algorithm>

namespace refute {

Utf8Character take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  const std::string_view bytes = text.substr(0, size > 0 ? size : 1);
  text.remove_prefix(bytes.size());
  return {bytes, size > 0 ? std::optional<char32_t>(code) : std::nullopt};
}

bool is_utf8(std::string_view bytes) {
  // Inputs of many megabytes come this way, and nearly all are ASCII.
  unsigned char bits = 0;
  for (const char c : bytes) bits |= static_cast<unsigned char>(c);
  if (bits < 0x80) return true;
  while (!bytes.empty()) {
    if (!take_character(bytes).code) return false;
  }
  return true;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestCharacter = 4;
  if (offset >= text.size()) return text.size();
  for (std::size_t back = 1; back <= std::min(offset, kLongestCharacter - 1); ++back) {
    std::string_view rest = text.substr(offset - back);
    if (take_character(rest).bytes.size() > back) return offset - back;
  }
  return offset;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (utf8proc_int32_t previous = 0; !text.empty();) {
    const auto code = static_cast<utf8proc_int32_t>(take_character(text).code.value_or('?'));
    // macOS stores a Hangul syllable in file names as two or three characters.
    if (utf8proc_grapheme_break(previous, code)) width += utf8proc_charwidth(code);
    previous = code;
  }
  return width;
}

}  // namespace refute
