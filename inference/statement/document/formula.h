#pragma once

#include <string>
#include <string_view>

// TeX and Unicode mathematics in the plain form that Statement describes.
namespace refute::document {

// One line. Formulas end up between single $ signs, and code stays between its backticks.
std::string plain_sentence(std::string_view text);

// Line by line, without $ signs, backticks and empty lines.
std::string plain_template(std::string_view text);

// The length of the formula that starts the text, with its delimiters; 0 if none does.
std::size_t formula_length(std::string_view text);

}  // namespace refute::document
