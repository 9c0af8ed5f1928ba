#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "support/hash.h"

namespace refute::campaign {

// The reference's latest answers, in bounded memory. Threads may share it.
class AnswerMemory {
 public:
  struct Entry {
    std::optional<std::string> answer;
    bool vouched = false;
    bool illegal = false;
  };

  std::optional<Entry> find(const std::string& input) {
    const std::uint64_t key = hash64(input);
    const std::lock_guard lock(mutex_);
    const auto known = entries_.find(key);
    return known == entries_.end() ? std::nullopt : std::optional(known->second);
  }

  void add(const std::string& input, Entry entry) {
    const std::uint64_t key = hash64(input);
    const std::lock_guard lock(mutex_);
    if (bytes_ > kMostBytes) {
      entries_.clear();
      bytes_ = 0;
    }
    bytes_ += kBytesPerEntry + (entry.answer ? entry.answer->size() : 0);
    entries_[key] = std::move(entry);
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    entries_.clear();
  }

 private:
  static constexpr std::size_t kMostBytes = std::size_t{16} << 20;
  static constexpr std::size_t kBytesPerEntry = 96;

  std::mutex mutex_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::size_t bytes_ = 0;
};

}  // namespace refute::campaign
