#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {

using Blame = Cli;

TEST_F(Blame, AnExponentialReferenceIsKeptToItsSizes) {
  const Reply reply =
      judge("stress", {program("right.c"), "--reference", program("subsets.c"), "--cases", "1500"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.notes(), HasSubstr("too slow"));
  EXPECT_GE(reply.json()["coverage"]["reach"][0]["greatest"], 12);
  EXPECT_LE(reply.json()["coverage"]["reach"][0]["greatest"], 30);
}

TEST_F(Blame, AReferenceThatIsSlowInAValueIsKeptToSmallOnes) {
  const Reply reply =
      seeded("stress", {program("formula.py"), "--reference", program("count_up.py"), "--format",
                        write("k.format", "k in 1..1e18\n"), "--cases", "300"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_GT(reply.json()["coverage"]["inputs"], 200);
}

TEST_F(Blame, AReferenceThatOverrunsItsArrayAccusesNobody) {
  const Reply reply = judge(
      "stress", {program("right.c"), "--reference", program("small_table.c"), "--cases", "2000"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.notes(), HasSubstr("small_table.c:17"));
}

TEST_F(Blame, AReferenceWhoseShiftOverflowsOnOneValueAccusesNobody) {
  const Words parts = {"--reference", program("count_masks.c"),
                       "--format",    write("k.format", "k in 1..1e6\n"),
                       "--seed",      "1",
                       "--json"};
  const auto with_parts = [&](Words words) {
    words.insert(words.end(), parts.begin(), parts.end());
    return refute(words);
  };
  EXPECT_EQ(with_parts({"stress", program("formula.py"), "--cases", "60"}).status, 0);
  EXPECT_EQ(with_parts({"shrink", write("big.in", "40\n"), program("formula.py")}).status, 0);
  ASSERT_EQ(with_parts({"generate", "--cases", "4", "--out", "made/samples"}).status, 0);
  EXPECT_EQ(refute({"test", program("formula.py"), "--problem", "made"}).status, 0);
}

TEST_F(Blame, ARecursiveReferenceIsKeptToItsDepth) {
  write("deep.py",
        "def total(k):\n    return k and k + total(k - 1)\n\n\nprint(total(int(input())))\n");
  const Reply reply = seeded("stress", {program("formula.py"), "--reference", "deep.py", "--format",
                                        write("k.format", "k in 1..1e9\n"), "--cases", "200"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_GT(reply.json()["coverage"]["inputs"], 50);
  EXPECT_GT(reply.json()["coverage"]["large_inputs"], 0);
}

TEST_F(Blame, AnAnswerSavedByAFaultyReferenceGivesWay) {
  write("input.format", "k in 1..20\n");
  write("brute.py", "print(7)\n");
  ASSERT_EQ(seeded("stress", {write("zero.py", "print(0)\n")}).status, 1);
  copy("count_up.py", "brute.py");
  const Json failure = seeded("stress", {"zero.py"}).failure();
  EXPECT_EQ(read(path(failure["file"]).replace_extension(".ans")), "1\n");
  EXPECT_EQ(refute({"test", "zero.py"}).status, 1);
  EXPECT_EQ(refute({"test", program("formula.py")}).status, 0);
}

TEST_F(Blame, ACrashingReferenceIsShownItsInput) {
  const Reply reply =
      judge("stress", {program("right.c"), "--reference", program("crashes_on_seven.py")});
  EXPECT_EQ(reply.status, 3);
  EXPECT_THAT(reply.json()["error"]["message"], HasSubstr("AssertionError"));
  EXPECT_GE(std::stoi(reply.json()["error"]["input"].get<std::string>()), 7);
}

TEST_F(Blame, AReferenceMustPassTheSamples) {
  const Reply reply =
      judge("stress", {program("right.c"), "--reference", program("prints_one.py")});
  EXPECT_EQ(reply.status, 3);
  EXPECT_THAT(reply.json()["error"]["message"], HasSubstr("disagrees with samples/1.in"));
  EXPECT_EQ(reply.json()["error"]["input"], "5\n2 -5 3 4 -1\n");
}

TEST_F(Blame, AGeneratorsIllegalInputIsShownWithItsSeed) {
  const Reply reply =
      judge("stress", {program("right.c"), "--generator", program("gen_illegal.py")});
  EXPECT_EQ(reply.status, 3);
  EXPECT_THAT(reply.json()["error"]["message"], HasSubstr("with seed "));
  EXPECT_EQ(reply.json()["error"]["input"], "3\n1 2\n");
}

TEST_F(Blame, AFailureOfTheWarmExecutorAloneIsNoVerdict) {
  const Reply reply =
      judge("stress", {program("wrong_when_warm.py"), "--cases", "10", "--no-saved"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.solution()["executor"], "cold");
  EXPECT_EQ(reply.solution()["cases"], 10);
  EXPECT_EQ(judge("test", {program("wrong_when_warm.py")}).status, 0);
}

TEST_F(Blame, AFailureThatTheWarmExecutorHidesIsFound) {
  const Reply reply =
      judge("stress", {program("wrong_when_cold.py"), "--cases", "10", "--no-saved"});
  EXPECT_EQ(reply.solution()["verdict"], "WA");
  EXPECT_EQ(reply.failure()["input"], "1\n0\n");
  EXPECT_EQ(judge("test", {program("wrong_when_cold.py")}).status, 1);
}

TEST_F(Blame, AReferenceThatDiffersWarmAccusesNobody) {
  const Reply reply =
      judge("stress", {program("right.c"), "--reference", program("wrong_when_warm.py"), "--cases",
                       "10", "--no-saved"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.notes(), HasSubstr("stepped down"));
}

TEST_F(Blame, AReferenceThatComesAndGoesAccusesNobody) {
  const Reply reply =
      judge("stress", {program("right.c"), "--reference", program("flaky.py"), "--no-saved"});
  EXPECT_EQ(reply.status, 3);
  EXPECT_THAT(reply.json()["error"]["message"], HasSubstr("different answers"));
}

TEST_F(Blame, AFailureThatComesAndGoesIsFlaky) {
  const Reply reply = judge("stress", {program("flaky.py"), "--cases", "200"});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.solution()["verdict"], "FLAKY");
}

TEST_F(Blame, ASourceThatDoesNotCompileGetsTheCompilersWords) {
  const Reply reply = judge("stress", {write("broken.c", "int main(void) { return nothing; }\n")});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.solution()["verdict"], "CE");
  EXPECT_THAT(reply.failure()["message"], HasSubstr("nothing"));
}

}  // namespace refute::end_to_end
