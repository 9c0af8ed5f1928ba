#pragma once

#include <string>

#include "format/syntax/tokens.h"

namespace refute::format::syntax {

// Parses "abc", "a".."z", or several of those side by side. Each character is listed once.
std::string parse_alphabet(const Format& format, Tokens& tokens);

// Refuses a string that holds anything but printable ASCII.
void require_printable(const Format& format, const Token& string);

}  // namespace refute::format::syntax
