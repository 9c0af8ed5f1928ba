#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {
namespace {

class PersonalOptions : public Cli {
 protected:
  void SetUp() override {
    write("samples/1.in", "1\n");
    write("samples/1.ans", "YES 7\n");
    write("my lib/word.h", "#define WORD \"yes\"\n");
    write("sol.c",
          "#include <stdio.h>\n#include <word.h>\nint main() { printf(WORD \" %d\", N); }");
  }
};

TEST_F(PersonalOptions, AreTakenGluedOrApart) {
  EXPECT_EQ(seeded("test", {"sol.c", "-I", "my lib", "-D", "N=7", "--ignore-case"}).status, 0);
  EXPECT_EQ(seeded("test", {"-Isamples", "-Imy lib", "-DN=7", "sol.c"}).solution()["verdict"],
            "WA");
  EXPECT_THAT(refute({"test", "sol.c", "-Iabsent"}).err, HasSubstr("there is no folder absent"));
  EXPECT_THAT(refute({"test", "sol.c", "-D", "sol.c"}).err, HasSubstr("-D takes NAME"));
}

TEST_F(PersonalOptions, AreCarriedByTheReplayCommand) {
  const Reply first = seeded("test", {"sol.c", "-Imy lib", "-DN=(4 + 4)", "--ignore-case"});
  const Reply again =
      run({"/bin/sh", "-c", first.failure().at("replay").get<std::string>() + " --json"});
  EXPECT_THAT(again.failure().at("message").get<std::string>(), HasSubstr("expected '7', got '8'"));
}

TEST_F(PersonalOptions, WinOverTheUsersFile) {
  write("config/refute/refute.yaml", "include: ../../my lib\ndefine: N=8\nignore_case: true\n");
  Words command = {"/usr/bin/env", "XDG_CONFIG_HOME=config", kRefute, "test", "sol.c"};
  EXPECT_THAT(run(command).out, HasSubstr("expected '7', got '8'"));
  command.emplace_back("-DN=7");
  EXPECT_EQ(run(command).status, 0);
}

}  // namespace
}  // namespace refute::end_to_end
