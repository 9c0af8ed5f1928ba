#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/build/source/source_file.h"

namespace refute::runner {

// What in a source file is likely to make it fail on a judge, one sentence each.
std::vector<std::string> hints_for(const SourceFile& source, Syntax syntax);

// The one of those that tells of reading a local file.
std::optional<std::string> local_input_hint(const SourceFile& source, Syntax syntax);

}  // namespace refute::runner
