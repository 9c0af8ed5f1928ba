#include "runner/os/files.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>

#include "runner/embedded.h"
#include "support/errors.h"

namespace refute::runner {

namespace {

std::string refusal_to_read(const std::filesystem::path& path, std::size_t max_bytes) {
  try {
    return "read " + read_file(path, max_bytes);
  } catch (const UsageError& error) {
    return error.what();
  }
}

// A limit on the size of files stands in for a full disk.
[[noreturn]] void replace_on_full_disk(const std::filesystem::path& path) {
  std::signal(SIGXFSZ, SIG_IGN);
  const rlimit four_bytes{4, 4};
  ::setrlimit(RLIMIT_FSIZE, &four_bytes);
  try {
    write_atomically(path, "more than four bytes");
  } catch (const HarnessError&) {
    std::_Exit(3);
  }
  std::_Exit(0);
}

[[noreturn]] void use_cache_under(const std::filesystem::path& home) {
  ::setenv("XDG_CACHE_HOME", home.c_str(), 1);
  const bool works = read_file(embedded_file("protocol.h")) == embedded_text("protocol.h");
  std::exit(works ? 0 : 1);
}

}  // namespace

TEST(ReadFile, NamesTheFileAndTheCause) {
  EXPECT_EQ(refusal_to_read("/no/such", 9), "cannot read /no/such: No such file or directory");
  EXPECT_EQ(refusal_to_read("/", 9), "cannot read /: it is a folder");
  EXPECT_EQ(refusal_to_read("/dev/zero", 1 << 20),
            "cannot read /dev/zero: it is larger than the limit of 1 MiB");
}

TEST(WriteAtomically, MakesFoldersAndReplacesOrKeeps) {
  const TempFolder folder;
  const auto path = folder.path() / "a" / "b" / "1.in";
  EXPECT_TRUE(write_atomically(path, "first", IfExists::keep));
  EXPECT_FALSE(write_atomically(path, "second", IfExists::keep));
  EXPECT_EQ(read_file(path), "first");
  EXPECT_TRUE(write_atomically(path, ""));
  EXPECT_EQ(read_file(path), "");
  EXPECT_THROW(write_atomically(path / "below a file", "x"), HarnessError);
}

TEST(WriteAtomicallyDeathTest, LeavesTheOldFileAloneOnAFullDisk) {
  testing::GTEST_FLAG(death_test_style) = "fast";
  const TempFolder folder;
  write_atomically(folder.path() / "1.in", "old");
  EXPECT_EXIT(replace_on_full_disk(folder.path() / "1.in"), testing::ExitedWithCode(3), "");
  EXPECT_EQ(read_file(folder.path() / "1.in"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(CacheDeathTest, WorksWhereItCannotBeWritten) {
  testing::GTEST_FLAG(death_test_style) = "threadsafe";  // a new process chooses a new cache
  EXPECT_EXIT(use_cache_under("/dev/null"), testing::ExitedWithCode(0), "");
}

TEST(EmbeddedFile, IsRepairedWhenDamaged) {
  write_atomically(embedded_file("coverage.h"), "damage");
  EXPECT_EQ(read_file(embedded_file("coverage.h")), embedded_text("coverage.h"));
}

TEST(TempFolder, GoesWithLockedFoldersButFollowsNoLink) {
  const TempFolder other;
  write_atomically(other.path() / "kept", "x");
  std::filesystem::path path;
  {
    const TempFolder folder;
    path = folder.path();
    write_atomically(path / "locked" / "file", "x");
    std::filesystem::permissions(path / "locked", std::filesystem::perms::none);
    std::filesystem::create_directory_symlink(other.path(), path / "link");
  }
  EXPECT_FALSE(std::filesystem::exists(path));
  EXPECT_EQ(read_file(other.path() / "kept"), "x");
}

}  // namespace refute::runner
