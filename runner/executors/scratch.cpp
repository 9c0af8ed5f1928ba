#include "runner/executors/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "runner/os/temporary.h"

namespace refute::runner {

namespace {

// The folder's time of change while it is unused: long past, and one that FAT can store.
constexpr time_t kUnusedStamp = 1'000'000'000;

}  // namespace

bool Scratch::used() const {
  struct stat status {};
  return ::stat(path().c_str(), &status) != 0 || status.st_mtime != kUnusedStamp;
}

std::optional<DiskUse> Scratch::measure() const {
  DiskUse use;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(path(), error), end;
       !error && entry != end; entry.increment(error)) {
    struct stat status {};
    if (::lstat(entry->path().c_str(), &status) != 0) continue;
    ++use.files;
    use.bytes += static_cast<std::uintmax_t>(status.st_size);
  }
  if (error && error != std::errc::no_such_file_or_directory) return std::nullopt;
  return use;
}

bool Scratch::clear() {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(path(), error)) {
    remove_tree(entry.path());
  }
  return std::filesystem::is_empty(path(), error) && mark_unused();
}

bool Scratch::mark_unused() {
  const std::array<timespec, 2> times = {{{0, UTIME_OMIT}, {kUnusedStamp, 0}}};
  return ::utimensat(AT_FDCWD, path().c_str(), times.data(), 0) == 0;
}

}  // namespace refute::runner
