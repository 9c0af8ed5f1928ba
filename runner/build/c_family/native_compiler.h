#pragma once

#include <filesystem>
#include <optional>

#include "runner/build/toolchain.h"

namespace refute::runner {

// A C or C++ compiler with the flags of one build. It runs in the user's folder, since flags may
// hold relative paths and messages quote the source.
struct NativeCompiler {
  std::filesystem::path tool;
  Words flags;

  // All that decides what it makes of a source, but for the headers that it reads.
  Words key() const;

  // The flags come between `inputs` and `last`, so that a library among them serves the inputs.
  Words command(const Words& inputs, const Words& last = {}) const;

  // Runs that command for the cache entry that is being built in `folder`, and records there what
  // the result depends on.
  std::optional<CompileError> run(const std::filesystem::path& folder, const Words& inputs,
                                  const Words& last = {}) const;
};

}  // namespace refute::runner
