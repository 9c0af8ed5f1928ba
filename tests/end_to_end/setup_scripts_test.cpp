// scripts/setup and scripts/build, with stand-ins for every command that they run.
#include <fmt/format.h>

#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {
namespace {

class SetupScripts : public Cli {
 protected:
  void stand_in(const std::string& name, const std::string& script) const {
    std::filesystem::permissions(path(write("bin/" + name, "#!/bin/sh\n" + script)),
                                 std::filesystem::perms::owner_all);
  }

  // What is installed and configured on a system that has every package, and this g++.
  std::string steps_with(const std::string& version, const std::string& variable = "CXX=") const {
    stand_in("g++", "echo " + version);
    stand_in("dpkg-query", "case $* in *g++-12) ;; *) printf installed;; esac");
    stand_in("sudo", R"(exec "$@")");
    stand_in("apt-get", fmt::format(R"(case $* in *install*) for last; do :; done
        echo "install $last" >> '{0}/log'; ln -s g++ "{0}/bin/$last";; esac)",
                                    path("").string()));
    stand_in("cmake", R"([ $1 = --build ] || echo "configure $CXX" >> log)");
    for (const char* tool : {"bash", "env", "dirname", "nproc", "ln"}) {
      std::filesystem::create_symlink(runner::find_on_path(tool).value(), path("bin") / tool);
    }
    std::filesystem::copy(REFUTE_SOURCE_DIR "/scripts", path("scripts"));
    const Reply reply = run({"env", "PATH=" + path("bin").string(), variable, "bash", "-c",
                             "scripts/setup && scripts/build"});
    EXPECT_EQ(reply.status, 0) << reply.err;
    return read("log");
  }
};

TEST_F(SetupScripts, ReplaceACompilerThatIsTooOld) {
  EXPECT_EQ(steps_with("11"), "install g++-12\nconfigure g++-12\n");
}

TEST_F(SetupScripts, KeepOneThatIsNewEnough) {
  stand_in("g++-12", "");
  EXPECT_EQ(steps_with("15.3.0"), "configure \n");
}

TEST_F(SetupScripts, KeepTheOneThatTheUserNames) {
  EXPECT_EQ(steps_with("11", "CXX=clang++"), "configure clang++\n");
}

}  // namespace
}  // namespace refute::end_to_end
