#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/external.h"
#include "driver/campaign/budget/budget.h"
#include "runner/executor.h"

namespace refute::campaign {

enum class Mode {
  warm,  // the fastest executor still trusted with the program
  cold,  // a fresh process
};

// A program and its executors, for any number of threads at once.
class ExecutorPool {
 public:
  // With a budget, a run that would outlast its cutoff is stopped and throws OutOfTime.
  explicit ExecutorPool(const Budget* budget = nullptr);
  ~ExecutorPool();

  // Comes before any other call. The kinds come fastest first, and end with the cold one.
  void load(runner::Program program, const std::vector<const runner::ExecutorKind*>& kinds,
            runner::Containment containment);

  const runner::Program& program() const { return program_; }
  std::string name() const { return program_.source.string(); }
  runner::Executor& executor(Mode mode);
  std::string_view executor_name() const;
  bool is_cold() const { return trusted_ + 1 == kinds_.size(); }

  // For programs that ought to succeed: a warm crash is believed only if a cold run repeats it.
  runner::RunResult run_trusted(const runner::Request& request);

  // Gives up the present warm executor for a safer one. False if there is none.
  bool step_down();

  // A sentence for the user, if the program has stepped down.
  std::optional<std::string> step_down_note() const;

  // Ends the idle servers. They start again when needed.
  void stop_servers();

 private:
  class PerThread;

  const Budget* budget_;
  runner::Program program_;
  runner::Containment containment_{};
  std::vector<std::unique_ptr<PerThread>> kinds_;
  std::atomic<std::size_t> trusted_ = 0;
};

using SharedPool = std::shared_ptr<ExecutorPool>;

// A checker or a validator.
struct ExternalProgram {
  checker::External external;
  SharedPool pool;
};

// Generators and repair programs are not held to the problem's limits.
constexpr runner::Limits kHelperLimits = {.cpu_seconds = 20, .memory_mb = 2048};

// Whether the run ended by itself, and badly.
bool crashed(const runner::RunResult& run);

// "the reference brute.py exited with status 1", then the program's stderr.
std::string complaint(std::string_view role, const ExecutorPool& pool,
                      const runner::RunResult& run);

}  // namespace refute::campaign
