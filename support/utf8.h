#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// Characters in text that is meant to be UTF-8. A byte that is part of none counts as one.
namespace refute {

struct Utf8Character {
  std::string_view bytes;
  std::optional<char32_t> code;  // none for a stray byte
};

// Removes the first character of a text that is not empty.
Utf8Character take_character(std::string_view& text);

bool is_utf8(std::string_view bytes);
std::size_t count_characters(std::string_view text);

// The greatest offset up to `offset` that does not split a character.
std::size_t character_start(std::string_view text, std::size_t offset);

// In terminal columns, where East Asian characters take two. The locale has no say.
std::size_t display_width(std::string_view text);

}  // namespace refute
