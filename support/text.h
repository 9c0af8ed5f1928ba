#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_printable_ascii(char c) { return c >= ' ' && c <= '~'; }

// Whether it is only printable ASCII and line feeds.
inline bool is_plain_text(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return is_printable_ascii(c) || c == '\n'; });
}

std::string_view trim(std::string_view text);

// ASCII letters only, whatever the locale.
std::string lowercase(std::string_view text);

// Without their line feeds. A final line feed starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);

std::vector<std::string_view> split_tokens(std::string_view text);

}  // namespace refute
