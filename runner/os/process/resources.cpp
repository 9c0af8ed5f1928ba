#include "runner/os/process/resources.h"

#include <sys/sysinfo.h>

#include <algorithm>
#include <cmath>

#include "runner/os/ulimits.h"

namespace refute::runner {

namespace {

// Every thread reserves as much as the main stack may take, so the limit cannot be boundless.
constexpr std::int64_t kMaxStackMb = 1024;
constexpr std::int64_t kMinStackMb = 8;      // what Linux usually gives
constexpr std::int64_t kNonStackShare = 16;  // one part in so many
constexpr rlim_t kUsualOpenFiles = 1024;     // not the raised limit of refute itself

// Holds a fork storm until the next sample. The kernel counts all of a user's threads against it,
// so it starts from those that exist and leaves room for refute's other servers.
rlim_t user_thread_limit(rlim_t max_threads) {
  constexpr rlim_t kRunsAtTheLimit = 4;
  struct sysinfo system {};
  return ::sysinfo(&system) == 0 ? system.procs + kRunsAtTheLimit * max_threads : RLIM_INFINITY;
}

// `bound` is rlim_max for a limit that refute sets, and rlim_cur for one that it passes on.
std::optional<std::uint64_t> limit_below(decltype(RLIMIT_STACK) resource, rlim_t rlimit::*bound,
                                         rlim_t wanted = RLIM_INFINITY) {
  rlimit bounds{};
  if (::getrlimit(resource, &bounds) != 0 || bounds.*bound >= wanted) return std::nullopt;
  return bounds.*bound;
}

}  // namespace

// Nearly all of the memory, as on judges. The rest lets endless recursion overflow the stack, which
// names the fault, before it runs out of memory.
std::uint64_t stack_bytes(std::int64_t memory_mb) {
  return static_cast<rlim_t>(
             std::clamp(memory_mb - memory_mb / kNonStackShare, kMinStackMb, kMaxStackMb))
         << 20;
}

Ulimits ulimits_below(const Limits& limits, int max_threads) {
  return {
      .stack_bytes = limit_below(RLIMIT_STACK, &rlimit::rlim_max, stack_bytes(limits.memory_mb)),
      .address_space_bytes = limit_below(RLIMIT_AS, &rlimit::rlim_cur),
      .data_bytes = limit_below(RLIMIT_DATA, &rlimit::rlim_cur),
      .file_bytes = limit_below(RLIMIT_FSIZE, &rlimit::rlim_max, limits.output_bytes),
      .processes = limit_below(RLIMIT_NPROC, &rlimit::rlim_cur,
                               user_thread_limit(static_cast<rlim_t>(max_threads))),
      .cpu_seconds = limit_below(RLIMIT_CPU, &rlimit::rlim_cur,
                                 static_cast<rlim_t>(std::ceil(limits.cpu_seconds)))};
}

std::vector<ResourceLimit> resource_limits(const Launch& launch) {
  // One byte more than is allowed, to tell a file at the limit from one past it.
  const rlim_t largest_file = std::max<rlim_t>(launch.limits.output_bytes, launch.file_bytes) + 1;
  std::vector<ResourceLimit> resources = {{RLIMIT_STACK, stack_bytes(launch.limits.memory_mb)},
                                          {RLIMIT_FSIZE, largest_file},
                                          {RLIMIT_CORE, 0},
                                          {RLIMIT_NOFILE, kUsualOpenFiles}};
  if (launch.sandbox) {
    resources.push_back({RLIMIT_NPROC, user_thread_limit(launch.sandbox->max_threads)});
  }
  return resources;
}

bool apply_limit(const ResourceLimit& limit) {
  rlimit bounds{};
  if (::getrlimit(limit.resource, &bounds) != 0) return false;
  bounds.rlim_cur = std::min(limit.value, bounds.rlim_max);
  // Solutions that raise their own stack limit check that the call succeeds.
  if (limit.resource != RLIMIT_STACK) bounds.rlim_max = bounds.rlim_cur;
  return ::setrlimit(limit.resource, &bounds) == 0;
}

void raise_descriptor_limit() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace refute::runner
