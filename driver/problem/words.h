#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute::problem {

// Splits a command at whitespace outside single or double quotes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view command);

// Whether it may follow a C compiler's -D: NAME, NAME=VALUE or NAME(a)=VALUE.
bool is_macro_definition(std::string_view word);

}  // namespace refute::problem
