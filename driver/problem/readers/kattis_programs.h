#pragma once

#include <optional>

#include "driver/problem/folders.h"
#include "driver/problem/problem.h"
#include "driver/problem/yaml/value.h"

namespace refute::problem {

// Replaces each {{name}} and {{name.variant}}.
std::string with_constants(std::string text, const YamlValue& constants);

// The folder that holds the package's programs ready to build. That is the package itself, unless
// it has constants or include/: then it is a copy in the cache, with both applied.
Path prepare_kattis_programs(const Problem& problem, const YamlValue& constants);

// A Kattis program is a file or a folder. Gives the file to build, if there is one that refute can
// build, and adds the folder's other files to the problem's support files.
std::optional<Path> kattis_entry_point(const Path& program, Problem& problem);

}  // namespace refute::problem
