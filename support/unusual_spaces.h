#pragma once

#include <string>
#include <string_view>

// No-break, wide and zero-width spaces, which come with text that is pasted from a web page.
namespace refute {

bool has_unusual_space(std::string_view text);

// Each becomes one ASCII space, or nothing if it has no width.
std::string with_plain_spaces(std::string_view text);

}  // namespace refute
