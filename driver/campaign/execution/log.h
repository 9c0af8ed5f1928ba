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

  void progress(const std::string& activity) const {
    if (progress_) progress_(activity);
  }

 private:
  std::function<void(const std::string&)> progress_;
  mutable std::mutex mutex_;
  std::vector<std::string> notes_;
};

}  // namespace refute::campaign
