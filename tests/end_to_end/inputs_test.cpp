#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {

using Inputs = Cli;

TEST_F(Inputs, ShrinkMinimisesAnInputAsItWasSaved) {
  write("judge.in",
        "\xEF\xBB\xBF"
        "4\r\n-7 -3\t-9 -4 ");
  const Reply reply = judge("shrink", {"judge.in", program("empty_run.py")});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.failure()["input"], "1\n-1\n");
}

TEST_F(Inputs, ShrinkNeedsNoReferenceForACrash) {
  write("judge.in", "9\n5 4 3 2 1 2 3 4 5\n");
  const Reply reply = seeded("shrink", {"judge.in", program("crashes_on_seven.py"), "--format",
                                        kSubarray + "/input.format"});
  EXPECT_EQ(reply.failure()["input"], "7\n0 0 0 0 0 0 0\n");
}

TEST_F(Inputs, ShrinkSaysWhenThereIsNothingToShrink) {
  write("judge.in", "2\n1  2\n");
  EXPECT_THAT(judge("shrink", {"judge.in", program("right.c")}).notes(),
              HasSubstr("does not fail"));
  EXPECT_THAT(judge("shrink", {"judge.in", program("one_space_only.py")}).notes(),
              HasSubstr("depends on whitespace"));
}

TEST_F(Inputs, ShrinkRefusesAnIllegalInput) {
  const Reply reply =
      judge("shrink", {write("bad.in", "2\n1 2000000000\n"), program("empty_run.py")});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.json()["inputs"][0]["line"], 2);
  EXPECT_EQ(reply.json()["solutions"], Json::array());
}

TEST_F(Inputs, GeneratedFilesAreLegalAndAnswered) {
  EXPECT_EQ(judge("generate", {"--cases", "15", "--out", "made/samples"}).status, 0);
  EXPECT_EQ(judge("validate", {"made/samples"}).json()["inputs"].size(), 15U);
  EXPECT_EQ(judge("validate", {"made/samples"}).status, 0);
  const Reply tested =
      refute({"test", program("right.c"), "--problem", "made", "--no-resume", "--json"});
  EXPECT_EQ(tested.status, 0);
  EXPECT_EQ(tested.solution()["cases"], 15);
}

TEST_F(Inputs, GeneratePrintsOneBareInput) {
  const Words words = {"generate", "--problem", kSubarray, "--seed", "5"};
  const Reply reply = refute(words);
  ASSERT_EQ(reply.status, 0);
  EXPECT_EQ(reply.out, refute(words).out);
  EXPECT_EQ(judge("validate", {write("one.in", reply.out)}).status, 0);
}

TEST_F(Inputs, ValidateDoesNotRepair) {
  const Reply reply =
      refute({"validate", write("off.in", "1 2\nI.\n566\n"), "--problem", "boj-8972", "--json"});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.json()["inputs"][0]["line"], 3);
  EXPECT_EQ(reply.json()["inputs"][0]["column"], 3);
}

}  // namespace refute::end_to_end
