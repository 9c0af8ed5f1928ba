#include "runner/build/dependencies.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <sstream>

#include "runner/os/files.h"

namespace refute::runner {
namespace {

// Holds a path and its state for each dependency, each ended by a null byte.
constexpr const char* kRecordFile = ".dependencies";

struct FileState {
  std::string text;
  std::chrono::system_clock::time_point changed;
};

// Unlike the time of modification, that of the last change cannot be set back by `cp -p` or `tar`.
FileState state_of(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {"absent"};
  if (!S_ISREG(status.st_mode)) return {"no file"};
  const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) +
                       std::chrono::nanoseconds(status.st_ctim.tv_nsec);
  return {fmt::format("{} {} {}", status.st_ino, status.st_size, changed.count()),
          std::chrono::system_clock::time_point(changed)};
}

void add_to_record(const std::filesystem::path& folder, const std::string& more) {
  write_atomically(folder / kRecordFile, dependency_record(folder) + more);
}

}  // namespace

void record_dependencies(const std::filesystem::path& folder, const Dependencies& paths,
                         std::chrono::system_clock::time_point started) {
  std::string record;
  for (const std::string& path : paths) {
    const auto [state, changed] = state_of(path);
    // A time in the future comes from a file server's clock, and says nothing.
    const bool in_doubt = changed > started && changed <= std::chrono::system_clock::now();
    record += fmt::format("{0}{2}{1}{2}", path, in_doubt ? "in doubt" : state, '\0');
  }
  add_to_record(folder, record);
}

void inherit_dependencies(const std::filesystem::path& folder, const std::filesystem::path& part) {
  add_to_record(folder, dependency_record(part));
}

std::string dependency_record(const std::filesystem::path& folder) {
  return is_file(folder / kRecordFile) ? read_file(folder / kRecordFile) : "";
}

bool dependencies_are_unchanged(const std::filesystem::path& folder) {
  std::istringstream record(dependency_record(folder));
  for (std::string path, state; std::getline(std::getline(record, path, '\0'), state, '\0');) {
    if (state_of(path).text != state) return false;
  }
  return true;
}

}  // namespace refute::runner
