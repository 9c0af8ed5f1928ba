#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute::problem {

// Splits a command at whitespace outside single or double quotes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view command);

}  // namespace refute::problem
