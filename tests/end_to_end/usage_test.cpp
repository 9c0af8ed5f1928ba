#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {

using Usage = Cli;

TEST_F(Usage, MistypedWordsGetASuggestion) {
  EXPECT_THAT(refute({"stres"}).err, HasSubstr("did you mean 'stress'?"));
  EXPECT_THAT(refute({"stress", "--refrence=x"}).err, HasSubstr("did you mean '--reference'?"));
  EXPECT_THAT(refute({"test", "--problem", "boj-8927"}).err, HasSubstr("did you mean 'boj-8972'?"));
}

TEST_F(Usage, BadRequestsAreStatusTwoAndStillJson) {
  const std::string right = program("right.c");
  const std::vector<Words> requests = {
      {"missing.cpp"},
      {write("notes.xyz", "text")},
      {right, "--reference", "missing.py"},
      {right, "--format", write("bad.format", "n in 1..\n")},
      {right, "--max", "m=3"},
      {right, "--max", "n"},
      {right, "--jobs", "0"},
      {right, "--time", "soon"},
      {right, "--cases", "-1"},
      {right, "--shard", "4/3"},
      {right, "--executor", "hot"},
      {right, "--unheard-of"},
  };
  for (const Words& request : requests) {
    const Reply reply = judge("stress", request);
    EXPECT_EQ(reply.status, 2) << request.back();
    EXPECT_NE(reply.json().at("error").at("message").get<std::string>(), "") << request.back();
  }
}

TEST_F(Usage, AnEmptyFolderIsToldWhatItLacks) {
  EXPECT_THAT(refute({"stress", program("right.c")}).err, HasSubstr("no inputs to try"));
  EXPECT_THAT(refute({"stress", program("right.c"), "--generator", program("gen.py")}).err,
              HasSubstr("no reference"));
  EXPECT_THAT(refute({"test", program("right.c")}).err, HasSubstr("no cases to run"));
}

TEST_F(Usage, EveryCommandsHelpHasExamples) {
  for (const std::string command :
       {"stress", "shrink", "test", "distill", "generate", "validate", "merge", "list"}) {
    const Reply reply = refute({command, "--help"});
    EXPECT_EQ(reply.status, 0);
    EXPECT_THAT(reply.out, HasSubstr("Examples:\n  refute " + command));
    EXPECT_THAT(refute({"--help"}).out, HasSubstr("\n  " + command + " "));
  }
}

TEST_F(Usage, ListNamesTheBundledProblems) {
  EXPECT_THAT(refute({"list"}).out, HasSubstr("boj-17780"));
  EXPECT_EQ(refute({"list", "--json"}).json()["problems"].size(), 2U);
}

TEST_F(Usage, AReportIsWrittenThroughALink) {
  create_symlink(path(write("target.xml", "")), path("link.xml"));
  ASSERT_EQ(judge("test", {program("right.c"), "--junit", "link.xml"}).status, 0);
  EXPECT_THAT(read("target.xml"), HasSubstr("<testcase"));
}

TEST_F(Usage, OutputThatIsNoTerminalIsPlain) {
  const Reply reply =
      refute({"stress", program("empty_run.py"), "--problem", kSubarray, "--seed", "1"});
  EXPECT_THAT(reply.out, HasSubstr("input\n1\n-1\n"));
  EXPECT_THAT(reply.out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(reply.err, "");
}

}  // namespace refute::end_to_end
