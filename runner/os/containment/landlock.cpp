#include "runner/os/containment/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <iterator>
#include <string>

namespace refute::runner {

namespace {

// What later kernels added; the headers that refute is built with may be older.
struct RulesetAttributes {
  std::uint64_t file_rights;
  std::uint64_t network_rights;
  std::uint64_t scopes;
};
constexpr std::uint64_t kFirstRights = (1 << 13) - 1;
constexpr std::uint64_t kReferRight = 1 << 13;     // version 2
constexpr std::uint64_t kTruncateRight = 1 << 14;  // version 3
constexpr std::uint64_t kSocketAndSignalScopes = 3;

constexpr std::uint64_t kReadRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kRightsOnOneFile = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncateRight;

// Where programs and their libraries are installed. Not all of /usr, nor /opt: problems and
// solutions are kept there too, refute's own among them.
constexpr std::array kSystemFolders = {"/bin",
                                       "/lib",
                                       "/lib64",
                                       "/usr/bin",
                                       "/usr/lib",
                                       "/usr/lib64",
                                       "/usr/libexec",
                                       "/usr/local/bin",
                                       "/usr/local/lib",
                                       "/usr/local/lib64",
                                       "/usr/local/libexec",
                                       "/usr/share/java",
                                       "/usr/share/javazi-1.8",
                                       "/usr/share/locale",
                                       "/usr/share/lua",
                                       "/usr/share/nodejs",
                                       "/usr/share/perl",
                                       "/usr/share/perl5",
                                       "/usr/share/ruby",
                                       "/usr/share/zoneinfo",
                                       "/nix/store",
                                       "/etc",
                                       "/proc",
                                       "/sys",
                                       "/dev/random",
                                       "/dev/urandom"};

constexpr std::array kWritableDevices = {"/dev/null", "/dev/zero"};

std::uint64_t handled_rights() {
  return kFirstRights | (landlock_version() >= 2 ? kReferRight : 0) |
         (landlock_version() >= 3 ? kTruncateRight : 0);
}

// Empty for a path that does not exist, which needs no rule.
Descriptor open_path(const char* path) {
  Descriptor target(::open(path, O_PATH | O_CLOEXEC));
  if (!target && (errno == EMFILE || errno == ENFILE)) throw_system_error("make Landlock rules");
  return target;
}

// Opened once for all rulesets.
const std::vector<Descriptor>& system_folders() {
  static const std::vector<Descriptor> folders = [] {
    std::vector<Descriptor> all;
    std::ranges::transform(kSystemFolders, std::back_inserter(all), open_path);
    return all;
  }();
  return folders;
}

// Such a path needs no rule, and so no descriptor, of its own.
bool lies_in_system_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::string real = std::filesystem::canonical(path, ignored) / "";
  return std::ranges::any_of(
      kSystemFolders, [&](const std::string& folder) { return real.starts_with(folder + "/"); });
}

// A path that takes no rule stays forbidden.
void add_rule(const Descriptor& rules, const Descriptor& target, std::uint64_t rights) {
  struct stat status {};
  if (!target || ::fstat(target.get(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rights &= kRightsOnOneFile;
  const landlock_path_beneath_attr rule{rights & handled_rights(), target.get()};
  ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

}  // namespace

int landlock_version() {
  static const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return std::max(0, static_cast<int>(version));
}

Ruleset make_ruleset(const std::vector<std::filesystem::path>& readable,
                     const std::filesystem::path& scratch) {
  if (landlock_version() == 0) return Ruleset();
  const RulesetAttributes attributes{
      .file_rights = handled_rights(),
      .scopes = landlock_version() >= kLandlockScopesVersion ? kSocketAndSignalScopes : 0};
  Ruleset ruleset{opened(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                         "make Landlock rules")};
  const auto allow = [&](const std::filesystem::path& path, std::uint64_t rights) {
    add_rule(ruleset.rules, ruleset.open_paths.emplace_back(open_path(path.c_str())), rights);
  };
  for (const Descriptor& folder : system_folders()) add_rule(ruleset.rules, folder, kReadRights);
  for (const auto& path : readable) {
    if (!lies_in_system_folder(path)) allow(path, kReadRights);
  }
  for (const char* device : kWritableDevices) {
    add_rule(ruleset.rules, open_path(device), kRightsOnOneFile);
  }
  allow(scratch,
        handled_rights() & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  return ruleset;
}

}  // namespace refute::runner
