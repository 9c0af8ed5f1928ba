#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view trim(std::string_view text);

// ASCII letters only, whatever the locale.
std::string lowercase(std::string_view text);

// Without their line feeds. A final line feed starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);

std::vector<std::string_view> split_tokens(std::string_view text);

}  // namespace refute
