#pragma once

#include <sys/resource.h>

#include <vector>

#include "runner/os/process/supervisor.h"

namespace refute::runner {

struct ResourceLimit {
  decltype(RLIMIT_STACK) resource;
  rlim_t value;  // lowered to what refute itself may have
};

// The limits that the kernel enforces by itself. Memory is not among them: a limit on address
// space would stop sanitizers and the JVM, and judges count only what is resident.
std::vector<ResourceLimit> resource_limits(const Launch& launch);

// To the calling process. Safe between vfork and exec. Returns false, with errno set, on failure.
bool apply_limit(const ResourceLimit& limit);

// A campaign may hold hundreds of executors, at five descriptors each.
void raise_descriptor_limit();

}  // namespace refute::runner
