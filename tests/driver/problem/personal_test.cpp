#include <cstdlib>
#include <map>

#include "tests/driver/problem/problem_folder.h"

namespace refute::problem {
namespace {

using Folders = std::vector<std::filesystem::path>;

// The home folder is the one above the problem's.
class PersonalSettings : public ProblemFolder {
 protected:
  void SetUp() override {
    ProblemFolder::SetUp();
    home_ = std::filesystem::current_path().parent_path();
    set_variable("HOME", home_);
    set_variable("XDG_CONFIG_HOME", "");
  }

  void TearDown() override {
    for (const auto& [name, value] : previous_) ::setenv(name.c_str(), value.c_str(), 1);
    ProblemFolder::TearDown();
  }

  void set_variable(const char* name, const std::string& value) {
    const char* previous = std::getenv(name);
    previous_.emplace(name, previous != nullptr ? previous : "");
    ::setenv(name, value.c_str(), 1);
  }

  std::filesystem::path folder() const { return home_ / ".config/refute"; }
  std::string file() const { return folder() / "refute.yaml"; }

  std::filesystem::path home_;

 private:
  std::map<std::string, std::string> previous_;
};

TEST_F(PersonalSettings, AreFoundUnderXdgConfigHomeOrElseAtHome) {
  write(file(), "time_limit: 3");
  write("../other/refute/refute.yaml", "time_limit: 4");
  EXPECT_EQ(load(".").limits.cpu_seconds, 3);
  set_variable("XDG_CONFIG_HOME", home_ / "other");
  EXPECT_EQ(load(".").limits.cpu_seconds, 4);
}

TEST_F(PersonalSettings, GiveWayToTheProblemsOwn) {
  write(file(), "time_limit: 3\nmemory_limit: 99\nlanguages: {c++: {flags: -O1}, c: {flags: -g}}");
  write("refute.yaml", "time_limit: 5\nlanguages: {cpp: {flags: -O3}}");
  const Problem problem = load(".");
  EXPECT_EQ(problem.limits.cpu_seconds, 5);
  EXPECT_EQ(problem.limits.memory_mb, 99);
  EXPECT_EQ(problem.build.languages.size(), 2U);
  EXPECT_EQ(problem.build.languages.at("cpp").flags, Names{"-O3"});
  EXPECT_EQ(problem.build.languages.at("c").flags, Names{"-g"});
  write("../package/problem.yaml", "limits: {time_limit: 7}");
  EXPECT_EQ(load("../package").limits.cpu_seconds, 7);
}

TEST_F(PersonalSettings, IncludeFoldersAndDefinesAddUp) {
  touch({"../library/a.h", folder() / "debug/b.h", "own/c.h"});
  write(file(), "include: [~/library, debug]\ndefine: LOCAL N=1");
  write("refute.yaml", "include: own\ndefine: [N=2]");
  const runner::BuildSettings build = load(".").build;
  EXPECT_EQ(build.include_folders, (Folders{"own", home_ / "library", folder() / "debug"}));
  EXPECT_EQ(build.defines, (Names{"LOCAL", "N=1", "N=2"}));
}

TEST_F(PersonalSettings, PathsInFlagsAndCommandsAreRelativeToTheFile) {
  touch({folder() / "lib/a.h", "../bin/cc"});
  write(file(), "languages: {c: {flags: -I lib -isystemlib -Iabsent -DX=lib, build: ~/bin/cc}}");
  const runner::LanguageSettings c = load(".").build.languages.at("c");
  const std::string lib = folder() / "lib";
  EXPECT_EQ(c.flags, (Names{"-I", lib, "-isystem" + lib, "-Iabsent", "-DX=lib"}));
  EXPECT_EQ(c.build, Names{home_ / "bin/cc"});
}

TEST_F(PersonalSettings, ErrorsNameTheFileAndLine) {
  const std::map<std::string, std::string> errors = {
      {"reference: brute.py",
       "'reference' is about one problem, and this file is read for all; move it to the "
       "refute.yaml in that problem's folder"},
      {"includes: lib", "unknown key 'includes'; did you mean 'include'?"},
      {"include: refute.yaml", "'include' names " + file() + ", which is no folder"},
      {"define: -DLOCAL", "'define' takes NAME or NAME=VALUE, such as LOCAL, not '-DLOCAL'"},
      {"define: {N: 5}", "'define' must be a list such as [LOCAL, N=5]"}};
  for (const auto& [line, message] : errors) {
    write(file(), "time_limit: 1\n" + line);
    EXPECT_EQ(refusal(), file() + ":2: " + message);
  }
}

}  // namespace
}  // namespace refute::problem
