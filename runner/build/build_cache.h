#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner/build.h"

namespace refute::runner {

// Fills an empty folder. The folder is renamed afterwards, so nothing in it may hold its path.
using EntryBuilder = std::function<std::optional<CompileError>(const std::filesystem::path&)>;

// A folder of built files in the cache. It is whole or absent, whatever kills its builder.
class CacheEntry {
 public:
  // `key` is everything that the files depend on, but for the dependencies that a builder records.
  explicit CacheEntry(const std::vector<std::string>& key);

  const std::filesystem::path& folder() const { return folder_; }
  std::string digest() const { return folder_.filename().string(); }

  // Whether every file is as it was built, and every dependency as it was then. Counts as a use of
  // the entry.
  bool is_intact() const;

  // Builds the entry unless it is intact. Waits if another thread or process is building it.
  std::optional<CompileError> ensure(const EntryBuilder& builder) const;

  // The same for refute's own code, whose failure to build is a HarnessError.
  const std::filesystem::path& ensure_own(const EntryBuilder& builder) const;

  // For an entry that only speeds up other builds. It is built once enough of them have asked to
  // pay for it, so a first run never waits for it. Returns whether it can be used.
  bool ensure_once_it_pays(const EntryBuilder& builder) const;

  void discard() const;

 private:
  std::filesystem::path beside(const char* suffix) const { return folder_.string() + suffix; }

  std::filesystem::path folder_;
};

// Removes the least recently used entries of `builds` until the rest take at most `max_bytes`, and
// what killed builds left behind. Spares all that was used within `grace`.
void trim_cache(const std::filesystem::path& builds, std::uintmax_t max_bytes,
                std::chrono::seconds grace);

}  // namespace refute::runner
