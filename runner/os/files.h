#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace refute::runner {

// Well above the largest tests that judges use, and small enough to hold in memory.
constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

// Links are followed. What cannot be examined is neither.
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

// Throws UsageError, naming the file and the cause, if it is unreadable or over `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = kMaxFileBytes);

enum class IfExists { replace, keep };

// Makes the folder if needed. After a crash or a full disk the file is whole or absent. Returns
// false if the file existed and was kept. Throws HarnessError if it cannot be written.
bool write_atomically(const std::filesystem::path& path, std::string_view content,
                      IfExists if_exists = IfExists::replace);

// With a first part "~" made the home folder, as a shell would.
std::filesystem::path with_home_folder(const std::string& path);

// refute's folder under XDG_CONFIG_HOME, which need not exist. Nothing if there is no home.
std::optional<std::filesystem::path> config_folder();

// refute's folder under XDG_CACHE_HOME, or a temporary one where that cannot be written.
const std::filesystem::path& cache_folder();

// A new empty folder, removed with all it holds.
class TempFolder {
 public:
  TempFolder();
  // Takes over a folder that exists.
  explicit TempFolder(std::filesystem::path path) : path_(std::move(path)) {}
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace refute::runner
