#include "runner/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <random>
#include <system_error>

#include "runner/os/descriptor.h"
#include "runner/os/temporary.h"
#include "support/errors.h"

namespace refute::runner {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throw_unreadable(const fs::path& path, const std::string& cause) {
  throw UsageError("cannot read " + path.string() + ": " + cause);
}

[[noreturn]] void throw_too_large(const fs::path& path, std::size_t max_bytes) {
  constexpr std::size_t kMebibyte = std::size_t{1} << 20;
  const std::string limit = max_bytes % kMebibyte == 0
                                ? std::to_string(max_bytes / kMebibyte) + " MiB"
                                : std::to_string(max_bytes) + " bytes";
  throw_unreadable(path, "it is larger than the limit of " + limit);
}

// A file that is written whole before it gets its real name. Where the file system allows, it has
// no name at all until then, so that a kill leaves nothing behind.
class PendingFile {
 public:
  explicit PendingFile(const fs::path& folder)
      : name_(folder / (".pending-" + std::to_string(std::random_device()()))),
        file_(open_unnamed(folder)),
        named_(!file_) {
    if (!named_) return;
    file_ = Descriptor(::open(name_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  }
  ~PendingFile() {
    if (named_) ::unlink(name_.c_str());
  }
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  // A file that will never be replaced is also made to survive a power cut.
  bool write(std::string_view content, IfExists if_exists) const {
    return file_ && write_from_start(file_, content) &&
           (if_exists == IfExists::replace || ::fdatasync(file_.get()) == 0);
  }

  // Fails with EEXIST if the target exists and is to be kept.
  bool publish(const fs::path& target, IfExists if_exists) {
    if (link_as(target)) return true;
    if (errno == EEXIST && if_exists == IfExists::keep) return false;
    // The target is to be replaced, or the file system has no hard links.
    named_ = named_ || link_as(name_);
    return named_ && ::rename(name_.c_str(), target.c_str()) == 0;
  }

 private:
  static Descriptor open_unnamed(const fs::path& folder) {
    Descriptor file(::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
    const bool can_be_named = file && ::access(path_of(file).c_str(), F_OK) == 0;
    return can_be_named ? std::move(file) : Descriptor();
  }

  bool link_as(const fs::path& name) const {
    return ::linkat(AT_FDCWD, path_of(file_).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) ==
           0;
  }

  fs::path name_;
  Descriptor file_;
  bool named_;
};

std::optional<fs::path> absolute_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return fs::absolute(value);
}

std::optional<fs::path> xdg_folder(const char* variable, const char* default_in_home) {
  if (const auto base = absolute_variable(variable)) return *base / "refute";
  if (const auto home = absolute_variable("HOME")) return *home / default_in_home / "refute";
  return std::nullopt;
}

// A cache has one folder for each kind of entry. One that another user made would stop builds.
bool can_hold_cache(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (::access(entry.path().c_str(), R_OK | W_OK) != 0) return false;
  }
  return can_hold_builds(folder);
}

}  // namespace

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) {
    throw_unreadable(path, std::generic_category().message(errno));
  }
  if (S_ISDIR(status.st_mode)) throw_unreadable(path, "it is a folder");
  if (static_cast<std::size_t>(status.st_size) > max_bytes) throw_too_large(path, max_bytes);

  std::string content;
  content.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 1 << 16> block;
  while (const ssize_t count = ::read(file.get(), block.data(), block.size())) {
    if (count < 0) throw_unreadable(path, std::generic_category().message(errno));
    content.append(block.data(), static_cast<std::size_t>(count));
    if (content.size() > max_bytes) throw_too_large(path, max_bytes);
  }
  return content;
}

bool write_atomically(const fs::path& path, std::string_view content, IfExists if_exists) {
  std::error_code error;
  if (if_exists == IfExists::keep && fs::exists(path, error)) return false;
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  fs::create_directories(folder, error);
  if (error) throw HarnessError("cannot write " + path.string() + ": " + error.message());

  PendingFile pending(folder);
  if (!pending.write(content, if_exists)) throw_system_error("write " + path.string());
  if (pending.publish(path, if_exists)) return true;
  if (errno == EEXIST && if_exists == IfExists::keep) return false;
  throw_system_error("write " + path.string());
}

fs::path with_home_folder(const std::string& path) {
  const auto home = absolute_variable("HOME");
  return home && (path == "~" || path.starts_with("~/")) ? home->string() + path.substr(1) : path;
}

std::optional<fs::path> config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

const fs::path& cache_folder() {
  static const fs::path folder = [] {
    const auto preferred = xdg_folder("XDG_CACHE_HOME", ".cache");
    if (preferred && can_hold_cache(*preferred)) return *preferred;
    fs::path fallback = temporary_root() / "cache";
    fs::create_directories(fallback);
    return fallback;
  }();
  return folder;
}

TempFolder::TempFolder() : path_(make_unique_folder(temporary_root(), "")) {}

TempFolder::~TempFolder() { remove_tree(path_); }

}  // namespace refute::runner
