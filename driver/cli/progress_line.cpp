#include "driver/cli/progress_line.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <utility>
#include <vector>

#include "driver/report/text/printable.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::cli {
namespace {

// Often enough to look alive, and seldom enough to read.
constexpr auto kRedrawEvery = std::chrono::milliseconds(100);
constexpr const char* kEraseLine = "\r\x1b[K";
constexpr const char* kLineUp = "\x1b[A";
constexpr std::string_view kCutMark = "...";

winsize terminal_size() {
  constexpr winsize kUsualSize = {.ws_row = 24, .ws_col = 80};
  winsize size{};
  const bool known =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
  return known ? size : kUsualSize;
}

// A line that wrapped could not be erased, and a file's name may hold an escape code.
std::string fitted(std::string_view text, std::size_t columns) {
  std::string line = report::printable_line(text);
  if (line.size() < columns) return line;
  if (columns <= kCutMark.size()) return "";
  line.resize(character_start(line, columns - kCutMark.size() - 1));
  return line.append(kCutMark);
}

}  // namespace

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(const std::string& activity) {
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_shown_ < kRedrawEvery) return;
  last_shown_ = now;
  std::fputs((kEraseLine + fitted(activity, terminal_size().ws_col)).c_str(), stderr);
  dirty_ = true;
}

void ProgressLine::show_above(std::string_view text) {
  const std::lock_guard lock(mutex_);
  std::string output = std::exchange(dirty_, false) ? kEraseLine : "";
  for (; lines_above_ > 0; --lines_above_) output.append(kLineUp).append(kEraseLine);
  // Nor could a line that has scrolled off the screen.
  const winsize size = terminal_size();
  std::vector<std::string_view> lines = split_lines(text);
  if (lines.size() >= size.ws_row) {
    lines.resize(size.ws_row - 1);
    if (!lines.empty()) lines.back() = kCutMark;
  }
  for (const std::string_view line : lines) output += fitted(line, size.ws_col) + '\n';
  lines_above_ = lines.size();
  std::fputs(output.c_str(), stderr);
}

}  // namespace refute::cli
