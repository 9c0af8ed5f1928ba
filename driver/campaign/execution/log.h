#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace refute::campaign {

// What a command tells the user beside its results. Threads may share it.
class Log {
 public:
  explicit Log(std::function<void(const std::string&)> progress = {})
      : progress_(std::move(progress)) {}

  // For the report. Each sentence is given once.
  void note(const std::string& sentence) {
    const std::lock_guard lock(mutex_);
    if (std::ranges::find(notes_, sentence) == notes_.end()) notes_.push_back(sentence);
  }

  std::vector<std::string> notes() const {
    const std::lock_guard lock(mutex_);
    return notes_;
  }

  // With no activity, shows only what goes on in the background.
  void progress(const std::string& activity) const {
    if (!progress_) return;
    const std::lock_guard lock(mutex_);
    progress_(activity + (activity.empty() || background_.empty() ? "" : "; ") + background_);
  }

  // Follows each activity from now on.
  void set_background(std::string activity) {
    const std::lock_guard lock(mutex_);
    background_ = std::move(activity);
  }

 private:
  std::function<void(const std::string&)> progress_;
  mutable std::mutex mutex_;
  std::vector<std::string> notes_;
  std::string background_;
};

}  // namespace refute::campaign
