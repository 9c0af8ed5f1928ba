#pragma once

#include <string>
#include <vector>

#include "runner/build/source/source_file.h"

namespace refute::runner {

// What in a source file is likely to make it fail on a judge, one sentence each.
std::vector<std::string> hints_for(const SourceFile& source, Syntax syntax);

}  // namespace refute::runner
