#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "runner/executor.h"

namespace refute::campaign {

enum class Mode {
  warm,  // the fastest executor still trusted with the program
  cold,  // a fresh process
};

// A program and its executors, for any number of threads at once.
class Runnable {
 public:
  Runnable(runner::Program program, runner::Containment containment, Mode fastest);
  ~Runnable();

  const runner::Program& program() const { return program_; }
  runner::Containment containment() const { return containment_; }
  std::string name() const { return program_.source.string(); }
  runner::Executor& executor(Mode mode);
  std::string_view executor_name() const;
  bool is_cold() const { return rung_ + 1 == pools_.size(); }

  // For programs that ought to succeed: a warm crash is believed only if a cold run repeats it.
  runner::RunResult run_trusted(const runner::Request& request);

  // Gives up the present warm executor for a safer one. False if there is none.
  bool step_down();

  // A sentence for the user if the program has stepped down, or "".
  std::string step_down_note() const;

  // Ends the idle servers. They start again when needed.
  void rest();

 private:
  class Pool;

  runner::Program program_;
  runner::Containment containment_;
  std::vector<std::unique_ptr<Pool>> pools_;  // fastest first
  std::atomic<std::size_t> rung_ = 0;
};

// Whether the run ended by itself, and badly.
bool crashed(const runner::RunResult& run);

// "the reference brute.py exited with status 1", then the program's stderr.
std::string complaint(std::string_view role, const Runnable& runnable,
                      const runner::RunResult& run);

}  // namespace refute::campaign
