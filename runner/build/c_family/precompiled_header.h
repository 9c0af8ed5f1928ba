#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "runner/build/c_family/native_compiler.h"

namespace refute::runner {

// A header for GCC to load ready-made. To make one takes longer than two builds without it, so no
// build waits for it: `prepare_next_builds` starts the work, and a later run finds the result.
struct PrecompiledHeader {
  NativeCompiler compiler;
  std::string name;  // by which it is included
  std::string text;
  Flavour flavour = Flavour::plain;

  // The folder that holds the header and its precompiled form, if they are ready; the build in
  // `folder` then depends on what they do. Otherwise notes that they are wanted. GCC itself reads
  // the text instead wherever a macro, a pragma or code before the #include could matter.
  std::optional<std::filesystem::path> use_in(const std::filesystem::path& folder) const;
};

}  // namespace refute::runner
