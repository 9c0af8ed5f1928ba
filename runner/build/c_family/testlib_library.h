#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "runner/build/c_family/native_compiler.h"
#include "runner/build/source/source_file.h"

namespace refute::runner {

// Compiles a program of one C++ file against a testlib that is compiled once for all programs, and
// returns the objects to link, in order. `files` have been written to `folder`/sources, which this
// spoils. Returns nothing if the program must be compiled whole: it has no testlib.h, has something
// before it that could change its meaning, or does not compile this way.
std::optional<Words> compile_against_testlib(const NativeCompiler& compiler, Flavour flavour,
                                             const std::vector<SourceFile>& files,
                                             const Words& options,
                                             const std::filesystem::path& folder);

}  // namespace refute::runner
