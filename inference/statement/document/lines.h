#pragma once

#include <string_view>

// What a line of text looks like.
namespace refute::document {

// Whether it has words outside its formulas and code, as a template's line has not.
bool is_prose(std::string_view line);

// The length of the `- ` or `1. ` that starts a list item; 0 if the line is none.
std::size_t bullet_length(std::string_view line);

}  // namespace refute::document
