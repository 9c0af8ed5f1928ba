#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "runner/os/cores.h"

namespace refute::campaign {

// A fixed set of threads, the caller's among them.
class Workers {
 public:
  explicit Workers(std::size_t count);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  std::size_t count() const { return threads_.size() + 1; }

  // If there is a thread for each usable core, keeps each on its own from now on, and with it the
  // servers that it starts. A run is then a switch between processes, not a wake-up of another
  // core.
  void pin_to_cores();

  // Calls task(0), task(1), ... until `total` have started or, after the first, `enough` says so,
  // waits for them, and returns how many there were. Of several exceptions the earliest task's is
  // thrown, so the outcome does not depend on the number of threads. Called from within a task, it
  // works alone.
  std::size_t for_each(std::size_t total, const std::function<void(std::size_t)>& task,
                       const std::function<bool()>& enough = {});

 private:
  struct Job;
  void serve();
  void work_on(Job& job, std::unique_lock<std::mutex>& lock);

  std::vector<int> cores_ = runner::usable_cores();
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  Job* job_ = nullptr;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace refute::campaign
