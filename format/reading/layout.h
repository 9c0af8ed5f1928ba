#pragma once

#include <string_view>
#include <variant>

#include "format/checks/fault.h"
#include "format/input.h"

namespace refute::format {

// Reads decoded text, checking its layout and bounds but no constraint.
std::variant<Input, Violation> read_layout(const Format& format, std::string_view text);

// The fault with its line and column in `text`, which read_layout accepts.
Violation locate(const Format& format, std::string_view text, Fault fault);

}  // namespace refute::format
