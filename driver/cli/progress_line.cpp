#include "driver/cli/progress_line.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace refute::cli {
namespace {

// Often enough to look alive, and seldom enough to read.
constexpr auto kRedrawEvery = std::chrono::milliseconds(100);
constexpr const char* kEraseLine = "\r\x1b[K";

std::size_t terminal_columns() {
  constexpr std::size_t kUsualColumns = 80;
  winsize size{};
  const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : kUsualColumns;
}

}  // namespace

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(const std::string& activity) {
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_shown_ < kRedrawEvery) return;
  last_shown_ = now;
  // A line that wrapped could not be erased, and a file's name may hold an escape code.
  std::string line = activity.substr(0, terminal_columns() - 1);
  std::ranges::replace_if(
      line, [](char c) { return c < ' ' || c > '~'; }, '?');
  std::fputs((kEraseLine + line).c_str(), stderr);
  dirty_ = true;
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (dirty_) std::fputs(kEraseLine, stderr);
  dirty_ = false;
}

}  // namespace refute::cli
