#pragma once

#include <filesystem>
#include <vector>

#include "runner/os/descriptor.h"

namespace refute::runner {

// The first version of Landlock that keeps signals inside the sandbox.
constexpr int kLandlockScopesVersion = 6;

// 0 if the kernel has no Landlock.
int landlock_version();

// To be kept for as long as a process runs under it.
struct Ruleset {
  Descriptor rules;
  // A rule belongs to an inode. On 9p, which is how WSL 2 mounts /mnt/c, a path gets a new inode
  // once nothing holds it open, and so loses its rule.
  std::vector<Descriptor> open_paths;
};

// Rules under which a process reads only the system's folders and `readable`, and writes only in
// `scratch`. Empty if the kernel has no Landlock.
Ruleset make_ruleset(const std::vector<std::filesystem::path>& readable,
                     const std::filesystem::path& scratch);

}  // namespace refute::runner
