#pragma once

#include <chrono>

namespace refute::campaign {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

  // Runs `work` without counting its time. Not for use while other threads read the watch.
  template <typename Work>
  void aside(Work&& work) {
    const auto before = Clock::now();
    work();
    start_ += Clock::now() - before;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace refute::campaign
