#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace refute::cli {

// One line on standard error, rewritten in place, and only on a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { clear(); }

  bool is_shown() const { return on_terminal_; }

  // For any thread, as often as it likes.
  void show(const std::string& activity);

  void clear();

 private:
  bool on_terminal_;
  bool dirty_ = false;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_shown_;
};

}  // namespace refute::cli
