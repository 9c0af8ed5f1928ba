#pragma once

#include <vector>

#include "runner/build/source/source_file.h"
#include "runner/build/toolchain.h"

namespace refute::runner {

// Options under which GCC's bits/stdc++.h skips the large, seldom needed headers whose names no
// file spells, which saves about 40% of a build. They only define those headers' include guards, so
// a program that needs one after all does not compile.
Words options_to_skip_unused_headers(const std::vector<SourceFile>& files);

}  // namespace refute::runner
