#pragma once

#include <filesystem>

#include "runner/build/toolchain.h"

namespace refute::runner {

// The options that let `compiler`, given `flags`, load bits/stdc++.h precompiled. There are none
// for the first few builds.
Words precompiled_header_options(const std::filesystem::path& compiler, const Words& flags);

}  // namespace refute::runner
