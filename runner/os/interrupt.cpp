#include "runner/os/interrupt.h"

#include <atomic>
#include <csignal>

#include "support/errors.h"

namespace refute::runner {

namespace {

std::atomic<bool> interrupt_arrived = false;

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

bool interrupted() { return interrupt_arrived; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

}  // namespace refute::runner
