#include "runner/executor.h"
#include "runner/os/containment/landlock.h"
#include "runner/os/containment/seccomp.h"

namespace refute::runner {

std::vector<std::string> missing_guards() {
  std::vector<std::string> missing;
  if (landlock_version() == 0) {
    missing.emplace_back(
        "This kernel has no Landlock, so solutions can read and write your files.");
  }
  if (landlock_version() < kLandlockScopesVersion) {
    missing.emplace_back(
        "This kernel cannot confine signals (Linux 6.12 can), so solutions can signal your other "
        "processes.");
  }
  if (!seccomp_filter()) {
    missing.emplace_back("This kernel has no seccomp filters, so solutions can use the network.");
  }
  return missing;
}

}  // namespace refute::runner
