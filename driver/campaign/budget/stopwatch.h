#pragma once

#include <chrono>

namespace refute::campaign {

// Measures what something cost. Whether there is time for it is the Budget's to say.
class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace refute::campaign
