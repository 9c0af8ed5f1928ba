#pragma once

#include <stop_token>

namespace refute::runner {

// From here on SIGINT, SIGTERM and SIGHUP make every build and run throw Interrupted.
void catch_interrupts();

bool interrupted();

// Throws Interrupted if one of those signals has arrived.
void throw_if_interrupted();

// While it lives, a request to stop interrupts this thread alone, as a signal does them all.
class InterruptOnStop {
 public:
  explicit InterruptOnStop(std::stop_token stop);
  ~InterruptOnStop();
  InterruptOnStop(const InterruptOnStop&) = delete;
  InterruptOnStop& operator=(const InterruptOnStop&) = delete;

 private:
  std::stop_token outer_;
};

}  // namespace refute::runner
