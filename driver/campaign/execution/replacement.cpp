#include "driver/campaign/execution/replacement.h"

#include <algorithm>
#include <csignal>
#include <utility>

namespace refute::campaign {
namespace {

// Helpers mostly grow hot together, so the wait for one builds those that are this far along too.
constexpr double kShareOfHotToExpect = 0.3;

// Unoptimised code is slower and has deeper stacks, and GCC makes it trap where a function fails to
// return a value. An exit status or a failed assertion is the program's own word.
bool may_be_for_lack_of_optimisation(const runner::RunResult& run) {
  return run.ending != runner::Ending::exited &&
         (run.ending != runner::Ending::signalled || run.code != SIGABRT);
}

}  // namespace

class Replacement::Executor : public runner::Executor {
 public:
  Executor(Replacement& owner, runner::ExecutorKind kind, const runner::Program& unoptimised,
           runner::Containment containment)
      : owner_(owner),
        kind_(std::move(kind)),
        containment_(containment),
        executor_(kind_.start(unoptimised, containment)) {}

  runner::RunResult run(const runner::Request& request) override {
    if (replaced_) return executor_->run(request);
    if (!owner_.is_due()) {
      runner::Request brief = request;
      brief.limits.cpu_seconds = std::min(request.limits.cpu_seconds, owner_.hot_seconds_);
      runner::RunResult result = executor_->run(brief);
      const bool cut_off = result.ending == runner::Ending::timed_out &&
                           request.limits.wall_seconds > 0 &&
                           result.cpu_seconds < brief.limits.cpu_seconds;
      const bool stands = cut_off || !may_be_for_lack_of_optimisation(result);
      owner_.count(stands ? result.cpu_seconds : owner_.hot_seconds_);
      if (stands) return result;
    }
    executor_ = kind_.start(owner_.optimised_.wait(), containment_);
    replaced_ = true;
    return executor_->run(request);
  }

 private:
  Replacement& owner_;
  const runner::ExecutorKind kind_;
  const runner::Containment containment_;
  std::unique_ptr<runner::Executor> executor_;
  bool replaced_ = false;
};

runner::ExecutorKind Replacement::applied_to(const runner::ExecutorKind& kind) {
  return {kind.name, kind.serves,
          [this, kind](const runner::Program& program, runner::Containment containment) {
            return std::make_unique<Executor>(*this, kind, program, containment);
          }};
}

bool Replacement::is_due() const {
  return seconds_ >= hot_seconds_ || (expected_ && optimised_.is_built());
}

void Replacement::count(double cpu_seconds) {
  if ((seconds_ += cpu_seconds) >= kShareOfHotToExpect * hot_seconds_ && !expected_.exchange(true))
    optimised_.expect();
}

}  // namespace refute::campaign
