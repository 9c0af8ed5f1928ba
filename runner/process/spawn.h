#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "runner/keeper/contract.h"

namespace refute::runner {

struct ResourceLimit {
  decltype(RLIMIT_STACK) resource;
  rlim_t value;  // lowered to what refute itself may have
};

// All that a new process starts with. It inherits nothing else that matters.
struct Launch {
  std::vector<std::string> words;
  std::vector<std::string> environment;
  std::filesystem::path folder = "/";
  // Which of refute's descriptors becomes the process's 0, 1, 2 and so on; -1 leaves one closed.
  std::array<int, kFirstUnusedFd> descriptors = {-1, -1, -1, -1, -1, -1, -1};
  std::vector<ResourceLimit> limits;
};

// Starts `executable` in a session of its own. The caller must wait for it. Throws HarnessError.
pid_t spawn(const std::filesystem::path& executable, const Launch& launch);

}  // namespace refute::runner
