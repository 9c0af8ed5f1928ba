#include "runner/build/build_cache.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <mutex>
#include <thread>

#include "runner/build/dependencies.h"
#include "runner/os/descriptor.h"
#include "runner/os/files.h"
#include "runner/os/interrupt.h"
#include "support/errors.h"
#include "support/hash.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

// About a thousand static C++ programs.
constexpr std::uintmax_t kMaxCacheBytes = std::uintmax_t{2} << 30;
// A campaign left running overnight still needs the entries that it started with.
constexpr std::chrono::hours kCacheGrace{24};
// Hashing a larger file, such as a precompiled header, would cost more than a hit may.
constexpr std::uintmax_t kMaxHashedBytes = std::uintmax_t{16} << 20;
// An archive of javac costs what it saves on four builds; one problem's programs are seldom more.
constexpr std::uintmax_t kBuildsBeforeItPays = 4;
// Short beside any build, so that waiting for another's adds little.
constexpr std::chrono::milliseconds kLockRetry{5};
constexpr const char* kChecksumFile = ".seal";

const fs::path& builds_folder() {
  static const fs::path folder = [] {
    fs::path usual = cache_folder() / "builds";
    std::error_code ignored;
    if (!fs::is_directory(usual, ignored)) ::unlink(usual.c_str());
    fs::create_directories(usual, ignored);
    if (::access(usual.c_str(), R_OK | W_OK | X_OK) == 0) return usual;
    static const TempFolder spare;
    return spare.path();
  }();
  return folder;
}

std::string digest_of_parts(const std::vector<std::string>& parts) {
  std::string joined;
  for (const std::string& part : parts) joined += hex_digest(part);
  return hex_digest(joined);
}

// Changes if any file in `folder` is added, removed or altered.
std::string checksum_of(const fs::path& folder) {
  std::vector<std::string> files;
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    if (!file.is_regular_file() || file.path().filename() == kChecksumFile) continue;
    const std::uintmax_t size = file.file_size();
    const std::string content =
        size <= kMaxHashedBytes ? hex_digest(read_file(file.path()))
                                : std::to_string(file.last_write_time().time_since_epoch().count());
    const bool runs = (file.status().permissions() & fs::perms::owner_exec) != fs::perms::none;
    files.push_back(fmt::format("{} {} {} {}", file.path().string().substr(folder.string().size()),
                                size, content, runs));
  }
  std::ranges::sort(files);
  return digest_of_parts(files);
}

// Only saves doubled work: an entry is published by one rename, with or without the lock.
class BuildLock {
 public:
  explicit BuildLock(fs::path file)
      : file_(std::move(file)), fd_(::open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {}
  ~BuildLock() {
    if (held_) ::unlink(file_.c_str());
  }
  BuildLock(const BuildLock&) = delete;
  BuildLock& operator=(const BuildLock&) = delete;

  bool is_held_elsewhere() {
    held_ = ::flock(fd_.get(), LOCK_EX | LOCK_NB) == 0;
    return !held_ && errno == EWOULDBLOCK;
  }

  void acquire() {
    while (is_held_elsewhere()) {
      throw_if_interrupted();
      std::this_thread::sleep_for(kLockRetry);
    }
  }

 private:
  fs::path file_;
  Descriptor fd_;
  bool held_ = false;
};

// Where an entry is built: on the same file system, so that it can be renamed into place.
TempFolder staging_folder(const fs::path& entry) {
  std::error_code ignored;
  fs::create_directories(entry.parent_path(), ignored);
  std::string name = entry.string() + ".XXXXXX";
  if (::mkdtemp(name.data()) != nullptr) return TempFolder(name);
  throw_system_error("write to the build cache " + entry.parent_path().string());
}

std::uintmax_t bytes_below(const fs::path& folder) {
  std::uintmax_t total = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator file(folder, error), end; !error && file != end;
       file.increment(error)) {
    std::error_code no_size;
    const std::uintmax_t size = file->file_size(no_size);
    if (!no_size) total += size;
  }
  return total;
}

}  // namespace

CacheEntry::CacheEntry(const std::vector<std::string>& key)
    : folder_(builds_folder() / digest_of_parts(key)) {}

bool CacheEntry::is_intact() const {
  if (!is_file(folder_ / kChecksumFile)) return false;
  try {
    if (read_file(folder_ / kChecksumFile) != checksum_of(folder_)) return false;
    if (!dependencies_are_unchanged(folder_)) return false;
  } catch (const UsageError&) {
    return false;
  } catch (const fs::filesystem_error&) {
    return false;
  }
  std::error_code ignored;
  fs::last_write_time(folder_, fs::file_time_type::clock::now(), ignored);
  return true;
}

std::optional<CompileError> CacheEntry::ensure(const EntryBuilder& builder) const {
  if (is_intact()) return std::nullopt;
  throw_if_interrupted();
  BuildLock lock(beside(".lock"));
  lock.acquire();
  if (is_intact()) return std::nullopt;

  static std::once_flag trimmed;
  std::call_once(trimmed, trim_cache, builds_folder(), kMaxCacheBytes, kCacheGrace);

  const TempFolder staging = staging_folder(folder_);
  if (auto error = builder(staging.path())) return error;
  write_atomically(staging.path() / kChecksumFile, checksum_of(staging.path()));
  if (is_intact()) return std::nullopt;
  discard();
  std::error_code error;
  fs::rename(staging.path(), folder_, error);
  if (error && !is_intact()) {
    throw HarnessError(
        fmt::format("cannot store a build in {}: {}", folder_.string(), error.message()));
  }
  return std::nullopt;
}

const fs::path& CacheEntry::ensure_own(const EntryBuilder& builder) const {
  if (const auto error = ensure(builder)) {
    throw HarnessError("refute's own code does not build:\n" + error->message);
  }
  return folder_;
}

bool CacheEntry::ensure_once_it_pays(const EntryBuilder& builder) const {
  if (is_intact()) return true;
  std::ofstream(beside(".wanted"), std::ios::app) << '.';
  std::error_code error;
  if (fs::file_size(beside(".wanted"), error) <= kBuildsBeforeItPays || error) return false;
  if (BuildLock(beside(".lock")).is_held_elsewhere()) return false;
  if (!ensure(builder)) return true;
  fs::remove(beside(".wanted"), error);  // not to try again at once
  return false;
}

void CacheEntry::discard() const {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void trim_cache(const fs::path& builds, std::uintmax_t max_bytes, std::chrono::seconds grace) {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(builds, ignored)) {
    entries.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::ranges::sort(entries, std::greater());

  const auto spared_since = fs::file_time_type::clock::now() - grace;
  std::uintmax_t total = 0;
  for (const auto& [used, entry] : entries) {
    const bool finished = !entry.has_extension();
    if (finished) total += bytes_below(entry);
    if (used < spared_since && (!finished || total > max_bytes)) fs::remove_all(entry, ignored);
  }
}

}  // namespace refute::runner
