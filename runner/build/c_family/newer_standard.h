#pragma once

#include <vector>

#include "runner/build/source/source_file.h"

namespace refute::runner {

// Whether the first of a program's `files` is sure not to compile as C++17, so that no compiler
// need find that out. False wherever there is doubt.
bool needs_cpp20(const std::vector<SourceFile>& files);

}  // namespace refute::runner
