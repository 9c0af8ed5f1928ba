#include "runner/os/temporary.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <string>
#include <system_error>

#include "runner/os/descriptor.h"
#include "runner/os/files.h"
#include "runner/os/remove_tree.h"

namespace refute::runner {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kRootPrefix = "refute-run-";
// Made once the root is locked, so that a root with this file and no lock has lost its owner.
constexpr const char* kClaimFile = ".claimed";

// With less room than this a build would fail half-way, so the disk counts as full.
constexpr std::uintmax_t kMinRoomBytes = std::uintmax_t{32} << 20;

bool is_writable_folder(const fs::path& folder) {
  return is_folder(folder) && ::access(folder.c_str(), R_OK | W_OK | X_OK) == 0;
}

// Preferably one that can stand in for the cache.
fs::path system_temporary_folder() {
  const char* const preferred = std::getenv("TMPDIR");
  for (const auto suits : {can_hold_builds, is_writable_folder}) {
    for (const char* folder : {preferred, "/tmp", "/var/tmp", "/dev/shm"}) {
      if (folder != nullptr && suits(folder)) return fs::absolute(folder);
    }
  }
  return "/tmp";
}

// Empty if another process holds the lock.
Descriptor lock_folder(const fs::path& folder, int how) {
  Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  return lock && ::flock(lock.get(), how) == 0 ? std::move(lock) : Descriptor();
}

void remove_abandoned_roots(const fs::path& parent) {
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(parent, error)) {
    if (!entry.path().filename().string().starts_with(kRootPrefix)) continue;
    struct stat claim {};
    if (::lstat((entry.path() / kClaimFile).c_str(), &claim) != 0) continue;
    if (claim.st_uid != ::geteuid()) continue;
    if (const auto lock = lock_folder(entry.path(), LOCK_EX | LOCK_NB)) remove_tree(entry.path());
  }
}

class TemporaryRoot {
 public:
  explicit TemporaryRoot(const fs::path& parent)
      : path_(make_unique_folder(parent, kRootPrefix)), lock_(lock_folder(path_, LOCK_EX)) {
    remove_abandoned_roots(parent);
    if (lock_) ::mknod((path_ / kClaimFile).c_str(), S_IFREG | 0600, 0);
  }
  ~TemporaryRoot() {
    if (::getpid() == owner_) remove_tree(path_);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor lock_;
  pid_t owner_ = ::getpid();  // a forked copy of this process must leave the root alone
};

}  // namespace

const fs::path& temporary_root() {
  static const TemporaryRoot root(system_temporary_folder());
  return root.path();
}

fs::path make_unique_folder(const fs::path& parent, std::string_view prefix) {
  std::string name = (parent / prefix).string() + "XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw_system_error("make a folder in " + parent.string());
  return name;
}

void remove_tree(const fs::path& path) noexcept { remove_tree_at(AT_FDCWD, path.c_str()); }

bool can_hold_builds(const fs::path& folder) {
  struct statvfs volume {};
  if (!is_writable_folder(folder) || ::statvfs(folder.c_str(), &volume) != 0) return false;
  const bool has_room = volume.f_blocks == 0 /* it has no fixed size */ ||
                        std::uintmax_t{volume.f_bavail} * volume.f_frsize >= kMinRoomBytes;
  return has_room && (volume.f_flag & ST_NOEXEC) == 0;
}

}  // namespace refute::runner
