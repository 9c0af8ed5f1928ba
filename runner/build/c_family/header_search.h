#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "runner/build/dependencies.h"
#include "runner/build/toolchain.h"

// What a C or C++ compiler says of the headers that it read and of where it looked for them.
namespace refute::runner {

// They make `compiler` write a rule for make to its stdout, and its search path to its stderr.
Words header_search_options(const std::filesystem::path& compiler);

// The headers that were read, and each place where a new one would change the build. Leaves out
// all below `cache`.
Dependencies header_dependencies(std::string_view output, std::string_view errors,
                                 const std::filesystem::path& cache);

// The rest of the compiler's stderr.
std::string without_search_path(std::string_view errors);

}  // namespace refute::runner
