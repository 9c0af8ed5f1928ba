#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute::problem {

// Splits a command at whitespace outside single or double quotes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view command);

// Whether it may follow a C compiler's -D: NAME, NAME=VALUE or NAME(a)=VALUE.
bool is_macro_definition(std::string_view word);

// The command with each quoted part, quotes included, overwritten by `filler`.
std::string mask_quoted(std::string_view command, char filler);

}  // namespace refute::problem
