#pragma once

#include <optional>
#include <string>

#include "format/syntax/tokens.h"

namespace refute::format::syntax {

// Takes an expression of integers with + - * ^ and brackets if its value does not fit in 64 bits,
// and gives that in decimal. Takes nothing otherwise.
std::optional<std::string> accept_long_constant(const Format& format, Tokens& tokens);

}  // namespace refute::format::syntax
