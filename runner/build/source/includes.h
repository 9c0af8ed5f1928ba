#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/build/language.h"

namespace refute::runner {

// A C or C++ program with every local file that it includes, directly or not.
struct GatheredSources {
  // The job's own files first. All have plain names, by which they now include each other.
  std::vector<SourceFile> files;
  // Headers that were left for the compiler to find.
  std::vector<std::string> system_headers;

  bool needs_system_header(std::string_view name) const;
};

// Looks beside the including file and in the -I folders of `flags`; for testlib.h, also above the
// source and where the job says.
GatheredSources gather_includes(const BuildJob& job, const std::vector<std::string>& flags);

}  // namespace refute::runner
