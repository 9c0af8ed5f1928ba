#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>

namespace refute::cli {

// One line on standard error, rewritten in place, and only on a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { clear(); }

  bool is_shown() const { return on_terminal_; }

  // For any thread, as often as it likes.
  void show(const std::string& activity);

  // Keeps as much of `text` as fits the screen above the line, in place of any earlier one.
  void show_above(std::string_view text);

  // Erases both.
  void clear() { show_above(""); }

 private:
  bool on_terminal_;
  bool dirty_ = false;
  std::size_t lines_above_ = 0;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_shown_;
};

}  // namespace refute::cli
