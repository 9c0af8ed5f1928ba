#include "driver/campaign/execution/executor_pool.h"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "support/text.h"

namespace refute::campaign {

// Executors of one kind: one for each thread that has needed it, so that a server stays on its
// thread's core.
class ExecutorPool::Rung : public runner::Executor {
 public:
  Rung(ExecutorStarter starter, const ExecutorPool& pool)
      : starter_(std::move(starter)), pool_(pool) {}

  runner::RunResult run(const runner::Request& request) override {
    const double left = pool_.budget_ ? pool_.budget_->until_cutoff() : kUnlimited;
    if (left > request.limits.cpu_seconds) return run_as_asked(request);
    if (left <= 0) throw OutOfTime();
    runner::Request shortened = request;
    shortened.limits.wall_seconds = left;
    runner::RunResult result = run_as_asked(shortened);
    if (result.ending == runner::Ending::timed_out) throw OutOfTime();
    return result;
  }

  std::string_view name() const { return starter_.name; }

  void stop_servers() {
    const std::lock_guard lock(mutex_);
    idle_.clear();
  }

 private:
  runner::RunResult run_as_asked(const runner::Request& request) {
    std::unique_lock lock(mutex_);
    auto executor = std::move(idle_[std::this_thread::get_id()]);
    lock.unlock();
    if (!executor) executor = starter_.start(pool_.program_);
    runner::RunResult result = executor->run(request);
    lock.lock();
    idle_[std::this_thread::get_id()] = std::move(executor);
    return result;
  }

  const ExecutorStarter starter_;
  const ExecutorPool& pool_;
  std::mutex mutex_;
  std::map<std::thread::id, std::unique_ptr<runner::Executor>> idle_;
};

ExecutorPool::ExecutorPool(const Budget* budget) : budget_(budget) {}

ExecutorPool::~ExecutorPool() = default;

void ExecutorPool::load(BuiltProgram built) {
  program_ = std::move(built.program);
  for (ExecutorStarter& starter : built.executors) {
    rungs_.push_back(std::make_unique<Rung>(std::move(starter), *this));
  }
}

runner::Executor& ExecutorPool::executor(Mode mode) {
  return mode == Mode::cold ? *rungs_.back() : *rungs_[rung_];
}

std::string_view ExecutorPool::executor_name() const { return rungs_[rung_]->name(); }

runner::RunResult ExecutorPool::run_trusted(const runner::Request& request) {
  std::size_t rung = rung_;
  runner::RunResult result = rungs_[rung]->run(request);
  if (!crashed(result) || rung + 1 == rungs_.size()) return result;
  result = rungs_.back()->run(request);
  if (result.succeeded()) rung_.compare_exchange_strong(rung, rung + 1);
  return result;
}

bool ExecutorPool::step_down() {
  std::size_t rung = rung_;
  if (rung + 1 == rungs_.size()) return false;
  rungs_[rung]->stop_servers();
  rung_.compare_exchange_strong(rung, rung + 1);
  return true;
}

std::optional<std::string> ExecutorPool::step_down_note() const {
  if (rung_ == 0) return std::nullopt;
  return fmt::format(
      "{} behaved differently in the {} executor than in a fresh process, so it stepped down to "
      "the {} executor.",
      name(), rungs_.front()->name(), executor_name());
}

void ExecutorPool::stop_servers() {
  for (const auto& rung : rungs_) rung->stop_servers();
}

bool crashed(const runner::RunResult& run) {
  return run.ending == runner::Ending::signalled ||
         (run.ending == runner::Ending::exited && run.code != 0);
}

std::string complaint(std::string_view role, const ExecutorPool& pool,
                      const runner::RunResult& run) {
  const std::string_view errors = trim(run.errors);
  return fmt::format("the {} {} {}{}{}", role, pool.name(), runner::describe(run),
                     errors.empty() ? "" : "\n", errors);
}

}  // namespace refute::campaign
