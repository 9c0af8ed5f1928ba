#include "runner/os/containment/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>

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

// A path that does not exist needs no rule, and one that takes none stays forbidden.
void allow_path(const Descriptor& ruleset, const char* path, std::uint64_t rights) {
  const Descriptor target(::open(path, O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!target || ::fstat(target.get(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rights &= kRightsOnOneFile;
  const landlock_path_beneath_attr rule{rights & handled_rights(), target.get()};
  ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

}  // namespace

int landlock_version() {
  static const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return std::max(0, static_cast<int>(version));
}

Descriptor make_ruleset(const std::vector<std::filesystem::path>& readable,
                        const std::filesystem::path& scratch) {
  if (landlock_version() == 0) return Descriptor();
  const RulesetAttributes attributes{
      .file_rights = handled_rights(),
      .scopes = landlock_version() >= kLandlockScopesVersion ? kSocketAndSignalScopes : 0};
  Descriptor ruleset =
      opened(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
             "make Landlock rules");
  for (const char* folder : kSystemFolders) allow_path(ruleset, folder, kReadRights);
  for (const auto& path : readable) allow_path(ruleset, path.c_str(), kReadRights);
  for (const char* device : kWritableDevices) allow_path(ruleset, device, kRightsOnOneFile);
  allow_path(ruleset, scratch.c_str(),
             handled_rights() & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  return ruleset;
}

}  // namespace refute::runner
