#pragma once

#include <filesystem>
#include <vector>

#include "runner/os/descriptor.h"

namespace refute::runner {

// The first version of Landlock that keeps signals inside the sandbox.
constexpr int kLandlockScopesVersion = 6;

// 0 if the kernel has no Landlock.
int landlock_version();

// Rules under which a process reads only the system's folders and `readable`, and writes only in
// `scratch`. Empty if the kernel has no Landlock.
Descriptor make_ruleset(const std::vector<std::filesystem::path>& readable,
                        const std::filesystem::path& scratch);

}  // namespace refute::runner
