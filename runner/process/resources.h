#pragma once

#include <cstdint>
#include <vector>

#include "runner/executor.h"
#include "runner/process/spawn.h"

namespace refute::runner {

// The limits that the kernel enforces by itself. Memory is not among them: a limit on address
// space would stop sanitizers and the JVM, and judges count only what is resident.
std::vector<ResourceLimit> resource_limits(const Limits& limits, std::uintmax_t file_bytes,
                                           Containment containment);

}  // namespace refute::runner
