#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "runner/executor.h"

namespace refute::campaign {

// Replaces a helper's unoptimised build by its optimised one, once it has run long enough to pay
// for that, or when a run breaks a limit or is killed. Threads may share it.
class Replacement {
 public:
  struct OptimisedBuild {
    std::function<void()> expect;  // it will probably be waited for
    std::function<bool()> is_built;
    std::function<const runner::Program&()> wait;
  };

  // After `hot_seconds` of CPU time in all, no run is unoptimised.
  Replacement(OptimisedBuild optimised, double hot_seconds)
      : optimised_(std::move(optimised)), hot_seconds_(hot_seconds) {}

  // The same kind of executor, which changes builds by itself. It refers to this object.
  runner::ExecutorKind applied_to(const runner::ExecutorKind& kind);

 private:
  class Executor;

  bool is_due() const;
  void count(double cpu_seconds);

  const OptimisedBuild optimised_;
  const double hot_seconds_;
  std::atomic<double> seconds_ = 0;
  std::atomic<bool> expected_ = false;
};

}  // namespace refute::campaign
