#pragma once

#include <filesystem>

#include "runner/languages/toolchain.h"

namespace refute::runner {

// The options that let `compiler`, given `flags`, load bits/stdc++.h precompiled. There are none
// until enough builds have asked to pay for precompiling it, so a first run never waits for that.
Words precompiled_header_options(const std::filesystem::path& compiler, const Words& flags);

}  // namespace refute::runner
