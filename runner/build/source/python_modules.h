#pragma once

#include <filesystem>
#include <vector>

#include "runner/build/source/source_file.h"

namespace refute::runner {

// `script` first, then the modules and packages beside it that it imports, directly or not. As on
// a judge, a neighbour such as queue.py does not hide the module of that name in
// `standard_library`.
std::vector<SourceFile> gather_modules(const SourceFile& script,
                                       const std::filesystem::path& standard_library);

}  // namespace refute::runner
