#include "runner/process/resources.h"

#include <sys/sysinfo.h>

#include <algorithm>

#include "runner/process/watch.h"

namespace refute::runner {

namespace {

// Every thread reserves as much as the main stack may take, so the limit cannot be boundless.
constexpr std::int64_t kMaxStackMb = 1024;
constexpr std::int64_t kMinStackMb = 8;
constexpr rlim_t kUsualOpenFiles = 1024;

// Nearly all of the memory, as on judges. The rest lets endless recursion overflow the stack, which
// names the fault, before it runs out of memory.
rlim_t stack_bytes(std::int64_t memory_mb) {
  return static_cast<rlim_t>(std::clamp(memory_mb - memory_mb / 16, kMinStackMb, kMaxStackMb))
         << 20;
}

// Holds a fork storm until the next census. The kernel counts all of a user's threads against it,
// so it starts from those that exist and leaves room for refute's other servers.
rlim_t thread_backstop() {
  struct sysinfo system {};
  return ::sysinfo(&system) == 0 ? system.procs + rlim_t{4} * kMaxThreads : RLIM_INFINITY;
}

}  // namespace

std::vector<ResourceLimit> resource_limits(const Limits& limits, std::uintmax_t file_bytes,
                                           Containment containment) {
  // One byte more than is allowed, to tell a file at the limit from one past it.
  const rlim_t largest_file = std::max<rlim_t>(limits.output_bytes, file_bytes) + 1;
  std::vector<ResourceLimit> resources = {{RLIMIT_STACK, stack_bytes(limits.memory_mb)},
                                          {RLIMIT_FSIZE, largest_file},
                                          {RLIMIT_CORE, 0},
                                          {RLIMIT_NOFILE, kUsualOpenFiles}};
  if (containment == Containment::contained) resources.push_back({RLIMIT_NPROC, thread_backstop()});
  return resources;
}

}  // namespace refute::runner
