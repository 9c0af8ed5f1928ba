#pragma once

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "support/errors.h"

namespace refute::campaign {

// Builds that last until the test lets them end.
class FakeCompiler {
 public:
  using Names = std::vector<std::string>;

  void compile(const std::string& name, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    started_.push_back(name);
    changed_.notify_all();
    if (changed_.wait(lock, stop, [&] { return all_may_end_ || may_end_.contains(name); })) return;
    stopped_.push_back(name);
    throw Interrupted();
  }

  void let_end(const std::string& name) {
    const std::lock_guard lock(mutex_);
    may_end_.insert(name);
    changed_.notify_all();
  }

  void let_all_end() {
    const std::lock_guard lock(mutex_);
    all_may_end_ = true;
    changed_.notify_all();
  }

  void wait_for_start(const std::string& name) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return std::ranges::count(started_, name) > 0; });
  }

  Names started() const {
    const std::lock_guard lock(mutex_);
    return started_;
  }

  Names stopped() const {
    const std::lock_guard lock(mutex_);
    return stopped_;
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  Names started_;
  Names stopped_;
  std::set<std::string> may_end_;
  bool all_may_end_ = false;
};

}  // namespace refute::campaign
