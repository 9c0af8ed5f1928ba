#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {
namespace {

class BackgroundBuilds : public Cli {
 protected:
  void SetUp() override {
    write("samples/1.in", "1\n");
    write("samples/1.ans", "1\n");
    write("input.format", "n in 1..100\n");
    write("brute.py", "print(input())\n");
    write("right.py", "print(int(input()))\n");
    write("wrong.py", "print(0)\n");
  }
};

TEST_F(BackgroundBuilds, AFailedSampleNeedsNoGenerator) {
  write("gen.c", "#error unfinished\n");
  const Reply reply = seeded("stress", {"wrong.py"});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.solution()["verdict"], "WA");
}

TEST_F(BackgroundBuilds, APassNeedsEveryHelperToCompile) {
  write("gen.c", "#error unfinished\n");
  // One case comes from the format, so the generator never runs.
  const Reply reply = seeded("stress", {"right.py", "--cases", "1"});
  EXPECT_EQ(reply.status, 3);
  EXPECT_THAT(reply.json()["error"]["message"], HasSubstr("gen.c does not compile"));
  EXPECT_THAT(reply.json()["error"]["message"], HasSubstr("#error unfinished"));
}

TEST_F(BackgroundBuilds, AHelperThatCrashesOnlyUnoptimisedStillServes) {
  write("gen.c", R"(#include <signal.h>
#include <stdio.h>
int main(void) {
#ifndef __OPTIMIZE__
  raise(SIGSEGV);
#endif
  puts("42");
})");
  const Reply reply = refute({"generate", "--seed", "1"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.out, "42\n");
}

}  // namespace
}  // namespace refute::end_to_end
