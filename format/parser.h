#pragma once

#include <string>
#include <string_view>

#include "format/format.h"

namespace refute::format {

// Throws UsageError, whose message shows file, line, caret and a likely fix.
Format parse(std::string_view source, std::string file = "input.format");

// "FILE:LINE:COLUMN: message", then the line of the source and a caret under `where`.
std::string diagnostic(const Format& format, Location where, std::string_view message);

// Lowers the upper bound of every field so named; for a string, of its length. Throws UsageError
// for an unknown name or a value below the lower bound.
void cap_field(Format& format, std::string_view name, Value maximum);

}  // namespace refute::format
