#include "runner/executor.h"

#include <array>

#include "runner/executors/kinds.h"
#include "runner/executors/server_executor.h"

namespace refute::runner {

namespace {

constexpr ExecutorKind kCold = {"cold", [](const Program&) { return true; }, start_cold};

// Fastest first, for each runtime.
constexpr std::array kExecutorKinds = {
    &kNativeRestore,  &kNativeFork,     &kPythonReuse, &kPythonFork,
    &kJvmKeptClasses, &kJvmFreshLoader, &kCold,
};

}  // namespace

std::vector<const ExecutorKind*> executors_for(const Program& program) {
  std::vector<const ExecutorKind*> kinds;
  for (const ExecutorKind* kind : kExecutorKinds) {
    if (kind->serves(program)) kinds.push_back(kind);
  }
  return kinds;
}

}  // namespace refute::runner
