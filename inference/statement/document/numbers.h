#pragma once

#include <string>
#include <string_view>

namespace refute::document {

// Removes the number that starts the text, and gives it without the separators of `1,000,000`,
// `200 000` or `100\,000`. What stands `before` it tells those from a list of numbers.
std::string take_number(std::string_view& text, std::string_view before, bool is_in_script);

}  // namespace refute::document
