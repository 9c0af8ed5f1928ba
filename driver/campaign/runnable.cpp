#include "driver/campaign/runnable.h"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "support/text.h"

namespace refute::campaign {

// Executors of one kind: one for each thread that has needed it, so that a server stays on its
// thread's core.
class Runnable::Pool : public runner::Executor {
 public:
  Pool(const runner::ExecutorKind& kind, const runner::Program& program,
       runner::Containment containment)
      : kind_(kind), program_(program), containment_(containment) {}

  runner::RunResult run(const runner::Request& request) override {
    auto executor = borrow();
    runner::RunResult result = executor->run(request);
    const std::lock_guard lock(mutex_);
    idle_[std::this_thread::get_id()] = std::move(executor);
    return result;
  }

  std::string_view name() const { return kind_.name; }

  void rest() {
    const std::lock_guard lock(mutex_);
    idle_.clear();
  }

 private:
  std::unique_ptr<runner::Executor> borrow() {
    std::unique_lock lock(mutex_);
    auto executor = std::move(idle_[std::this_thread::get_id()]);
    lock.unlock();
    return executor ? std::move(executor) : kind_.start(program_, containment_);
  }

  const runner::ExecutorKind& kind_;
  const runner::Program& program_;
  runner::Containment containment_;
  std::mutex mutex_;
  std::map<std::thread::id, std::unique_ptr<runner::Executor>> idle_;
};

Runnable::Runnable(runner::Program program, runner::Containment containment, Mode fastest)
    : program_(std::move(program)), containment_(containment) {
  auto kinds = runner::executors_for(program_);
  if (fastest == Mode::cold) kinds = {kinds.back()};
  for (const auto* kind : kinds) {
    pools_.push_back(std::make_unique<Pool>(*kind, program_, containment));
  }
}

Runnable::~Runnable() = default;

runner::Executor& Runnable::executor(Mode mode) {
  return mode == Mode::cold ? *pools_.back() : *pools_[rung_];
}

std::string_view Runnable::executor_name() const { return pools_[rung_]->name(); }

runner::RunResult Runnable::run_trusted(const runner::Request& request) {
  std::size_t rung = rung_;
  runner::RunResult result = pools_[rung]->run(request);
  if (!crashed(result) || rung + 1 == pools_.size()) return result;
  result = pools_.back()->run(request);
  if (result.succeeded()) rung_.compare_exchange_strong(rung, rung + 1);
  return result;
}

bool Runnable::step_down() {
  std::size_t rung = rung_;
  if (rung + 1 == pools_.size()) return false;
  rung_.compare_exchange_strong(rung, rung + 1);
  pools_[rung]->rest();
  return true;
}

std::string Runnable::step_down_note() const {
  if (rung_ == 0) return "";
  return fmt::format(
      "{} behaved differently in the {} executor than in a fresh process, so it stepped down to "
      "the {} executor.",
      name(), pools_.front()->name(), executor_name());
}

void Runnable::rest() {
  for (const auto& pool : pools_) pool->rest();
}

bool crashed(const runner::RunResult& run) {
  return run.ending == runner::Ending::signalled ||
         (run.ending == runner::Ending::exited && run.code != 0);
}

std::string complaint(std::string_view role, const Runnable& runnable,
                      const runner::RunResult& run) {
  const std::string_view errors = trim(run.errors);
  return fmt::format("the {} {} {}{}{}", role, runnable.name(), runner::describe(run),
                     errors.empty() ? "" : "\n", errors);
}

}  // namespace refute::campaign
