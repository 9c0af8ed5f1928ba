#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "driver/campaign/budget/budget.h"
#include "driver/campaign/execution/log.h"
#include "runner/os/cores.h"

namespace refute::campaign {

// When a build is needed. Earlier ones start first.
enum class Need {
  at_once,  // to judge any case
  soon,     // to search, or to report a failure that is in hand
  later,    // the work can begin without it
  perhaps,  // a guess, which gets only a core that a wait for another build leaves idle
};

// Does builds on threads of its own, in the order of need. Threads may share it.
class BuildQueue {
 public:
  // Ends early, by any exception, once a stop is requested.
  using Work = std::function<void(std::stop_token)>;
  using Ticket = std::size_t;

  // `slots` builds run side by side. Comes before any thread is pinned to a core.
  BuildQueue(std::size_t slots, Budget& budget, Log& log)
      : slots_(slots), budget_(budget), log_(log) {}
  ~BuildQueue() { close(); }

  Ticket add(std::string name, Need need, Work work);

  // Makes the need more pressing, never less.
  void raise(Ticket ticket, Need need);

  // Until then, only a build that is waited for starts.
  void open();

  bool has_ended(Ticket ticket) const;

  // Starts the build ahead of all others and waits, with the budget's clocks stopped. Throws what
  // the work threw.
  void wait_for(Ticket ticket);

  // Does `work` with no build running but one that it waits for itself. Guesses are stopped, to
  // start again another time; other builds are finished first.
  void without_builds(const std::function<void()>& work);

  // Stops every build, and returns when all have ended.
  void close();

 private:
  enum class State { queued, running, ended };
  struct Build {
    std::string name;
    Need need;
    Work work;
    State state = State::queued;
    bool awaited = false;
    std::stop_source stop;
    std::exception_ptr error;
  };

  void start_what_may();
  void run(Build& build, const std::stop_token& stop);
  void wait_until(std::unique_lock<std::mutex>& lock, const std::function<bool()>& is_over);
  void show_running() const;

  const std::size_t slots_;
  Budget& budget_;
  Log& log_;
  const std::vector<int> cores_ = runner::usable_cores();

  mutable std::mutex mutex_;
  std::condition_variable ended_;
  std::deque<Build> builds_;
  std::vector<std::thread> threads_;  // of the running builds
  std::thread last_to_end_;
  bool open_ = false;
};

}  // namespace refute::campaign
