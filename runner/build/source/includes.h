#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/build/language.h"

namespace refute::runner {

// Clean copies of a C or C++ program and of the local headers that it names, which a compiler could
// not read as people save them. What the program depends on is the compiler's to say.
struct GatheredSources {
  // The job's own files first. All have plain names, by which they now include each other.
  std::vector<SourceFile> files;
  // Headers that were left for the compiler to find.
  std::vector<std::string> system_headers;
  // Of the files that name a header by a macro, which may lie beside them and not their copies.
  std::vector<std::filesystem::path> macro_include_folders;

  bool needs_system_header(std::string_view name) const;
};

// Looks beside the including file and in the -I folders of `flags`; for testlib.h, also above the
// source and where the job says.
GatheredSources gather_includes(const BuildJob& job, const std::vector<std::string>& flags);

}  // namespace refute::runner
