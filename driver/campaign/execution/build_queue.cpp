#include "driver/campaign/execution/build_queue.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <tuple>
#include <utility>

#include "support/on_exit.h"

namespace refute::campaign {
namespace {

// The progress line drops what comes too soon after its last change, so a wait repeats itself.
constexpr std::chrono::milliseconds kRepeatProgressEvery{60};

}  // namespace

BuildQueue::Ticket BuildQueue::add(std::string name, Need need, Work work) {
  const std::lock_guard lock(mutex_);
  builds_.push_back({std::move(name), need, std::move(work)});
  start_what_may();
  return builds_.size() - 1;
}

void BuildQueue::raise(Ticket ticket, Need need) {
  const std::lock_guard lock(mutex_);
  if (need >= builds_[ticket].need) return;
  builds_[ticket].need = need;
  start_what_may();
}

void BuildQueue::open() {
  const std::lock_guard lock(mutex_);
  open_ = true;
  start_what_may();
}

bool BuildQueue::has_ended(Ticket ticket) const {
  const std::lock_guard lock(mutex_);
  return builds_[ticket].state == State::ended;
}

void BuildQueue::wait_for(Ticket ticket) {
  std::unique_lock lock(mutex_);
  Build& build = builds_[ticket];
  if (build.state != State::ended) {
    build.awaited = true;
    build.need = Need::at_once;
    wait_until(lock, [&] { return build.state == State::ended; });
  }
  if (build.error) std::rethrow_exception(build.error);
}

void BuildQueue::without_builds(const std::function<void()>& work) {
  std::unique_lock lock(mutex_);
  const bool was_open = std::exchange(open_, false);
  for (Build& build : builds_) {
    if (build.state == State::running && build.need == Need::perhaps) build.stop.request_stop();
  }
  wait_until(lock, [&] { return threads_.empty(); });
  lock.unlock();
  const OnExit reopen([&] {
    if (was_open) open();
  });
  work();
}

void BuildQueue::close() {
  std::unique_lock lock(mutex_);
  open_ = false;
  for (Build& build : builds_) build.stop.request_stop();
  ended_.wait(lock, [&] { return threads_.empty(); });
  if (last_to_end_.joinable()) last_to_end_.join();
}

void BuildQueue::start_what_may() {
  const auto count_awaited = [&](State state) {
    return static_cast<std::size_t>(std::ranges::count_if(
        builds_, [&](const Build& build) { return build.awaited && build.state == state; }));
  };
  while (true) {
    // What is waited for does not queue behind builds that are not.
    const std::size_t awaited = count_awaited(State::running);
    const bool has_room = open_ && threads_.size() < slots_;
    const auto may_start = [&](const Build& build) {
      if (build.state != State::queued) return false;
      if (build.awaited) return awaited < slots_;
      return has_room && (build.need != Need::perhaps || awaited > 0);
    };
    const auto rank = [&](const Build& build) {
      return std::tuple(!may_start(build), !build.awaited, build.need);
    };
    const auto next = std::ranges::min_element(builds_, {}, rank);
    if (next == builds_.end() || !may_start(*next)) break;
    next->stop = {};
    threads_.emplace_back(&BuildQueue::run, this, std::ref(*next), next->stop.get_token());
    next->state = State::running;
  }
  show_running();
}

void BuildQueue::run(Build& build, const std::stop_token& stop) {
  // A thread is born on the core of the worker that started it, and a compiler would stay there.
  runner::keep_thread_on(runner::this_thread_handle(), cores_);
  std::exception_ptr error;
  try {
    build.work(stop);
  } catch (...) {
    error = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  const bool stopped = error && stop.stop_requested();
  build.state = stopped ? State::queued : State::ended;
  if (!stopped) build.error = std::exchange(error, nullptr);
  // No thread can join itself, so each joins the one that ended before it.
  if (last_to_end_.joinable()) last_to_end_.join();
  const auto own = std::ranges::find(threads_, std::this_thread::get_id(), &std::thread::get_id);
  last_to_end_ = std::move(*own);
  threads_.erase(own);
  start_what_may();
  ended_.notify_all();
}

void BuildQueue::wait_until(std::unique_lock<std::mutex>& lock,
                            const std::function<bool()>& is_over) {
  budget_.while_building([&] {
    start_what_may();
    while (!ended_.wait_for(lock, kRepeatProgressEvery, is_over)) log_.progress("");
  });
}

void BuildQueue::show_running() const {
  std::string line;
  std::size_t queued = 0;
  for (const Build& build : builds_) {
    if (build.state == State::running) line += (line.empty() ? "building " : ", ") + build.name;
    if (build.state == State::queued && build.need != Need::perhaps) ++queued;
  }
  if (!line.empty() && queued > 0) line += fmt::format("; {} more to build", queued);
  log_.set_background(std::move(line));
}

}  // namespace refute::campaign
