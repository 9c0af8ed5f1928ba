#include "runner/os/interrupt.h"

#include <atomic>
#include <csignal>
#include <utility>

#include "support/errors.h"

namespace refute::runner {

namespace {

std::atomic<bool> interrupt_arrived = false;
thread_local std::stop_token threads_stop;

void note_interrupt(int /*signal*/) { interrupt_arrived = true; }

bool is_ignored(int signal) {
  struct sigaction current {};
  return ::sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_IGN;
}

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = note_interrupt;
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGINT, &action, nullptr);
  ::sigaction(SIGTERM, &action, nullptr);
  if (!is_ignored(SIGHUP)) ::sigaction(SIGHUP, &action, nullptr);  // nohup must keep working
  // A write past `ulimit -f` then fails like one to a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return interrupt_arrived || threads_stop.stop_requested(); }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

InterruptOnStop::InterruptOnStop(std::stop_token stop)
    : outer_(std::exchange(threads_stop, std::move(stop))) {}

InterruptOnStop::~InterruptOnStop() { threads_stop = std::move(outer_); }

}  // namespace refute::runner
