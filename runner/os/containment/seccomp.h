#pragma once

#include "runner/os/descriptor.h"

namespace refute::runner {

// A file that holds the filter for contained programs, built once. Empty if the kernel cannot
// filter system calls. A forbidden call fails with an error; it does not kill the program.
const Descriptor& seccomp_filter();

}  // namespace refute::runner
