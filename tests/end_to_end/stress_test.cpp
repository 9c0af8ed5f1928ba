#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {

using Stress = Cli;

TEST_F(Stress, ShrinksSavesAndReplaysAFailure) {
  const Reply found = judge("stress", {program("empty_run.py")});
  EXPECT_EQ(found.status, 1);
  EXPECT_EQ(found.solution()["verdict"], "WA");
  const Json failure = found.failure();
  EXPECT_EQ(failure["input"], "1\n-1\n");
  EXPECT_EQ(failure["expected"], "-1\n");
  EXPECT_EQ(failure["actual"], "0\n");
  EXPECT_EQ(failure["shrink"]["finished"], true);
  EXPECT_EQ(read(failure["file"]), "1\n-1\n");

  const Reply replayed = run({"sh", "-c", failure["replay"].get<std::string>() + " --json"});
  EXPECT_EQ(replayed.status, 1);
  EXPECT_EQ(replayed.failure()["file"], failure["file"]);
  EXPECT_EQ(judge("stress", {program("empty_run.py"), "--cases", "0"}).status, 1);
}

TEST_F(Stress, ReplayCommandSurvivesAnAwkwardName) {
  const std::string name = copy("empty_run.py", "it's $HOME, 풀이\t.py");
  const std::string replay = judge("stress", {name}).failure()["replay"];
  EXPECT_EQ(run({"bash", "-c", replay + " --json"}).solution()["path"], name);
}

TEST_F(Stress, ThePrintedReplayCommandSurvivesANameThatIsNotUtf8) {
  const std::string out =
      refute({"stress", copy("empty_run.py", "\xb0\xa1.py"), "--problem", kSubarray}).out;
  const std::size_t start = out.find("replay  ") + 8;
  EXPECT_EQ(run({"bash", "-c", out.substr(start, out.find('\n', start) - start)}).status, 1);
}

TEST_F(Stress, APassSaysWhatWasCovered) {
  const Reply reply =
      judge("stress", {program("right.c"), "--cases", "600", "--max", "n=9", "--no-saved"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.solution()["cases"], 600);
  EXPECT_TRUE(reply.failure().is_null());
  const Json n = reply.json()["coverage"]["reach"][0];
  EXPECT_EQ(n["least"], 1);
  EXPECT_EQ(n["greatest"], 9);
  EXPECT_EQ(n["high"], 200000);
}

TEST_F(Stress, TheSeedFixesTheRunWhateverTheJobs) {
  const auto with_jobs = [&](const std::string& solution, const std::string& jobs) {
    Json report = judge("stress", {program(solution), "--cases", "2500", "--max", "n=30",
                                   "--no-saved", "--jobs", jobs})
                      .json();
    const Json& result = report["solutions"][0];
    return Json{result["cases"], result["failure"], report["coverage"]["commonest"]};
  };
  EXPECT_EQ(with_jobs("right.c", "1"), with_jobs("right.c", "3"));
  const Json alone = with_jobs("skips_last.py", "1");
  const Json shared = with_jobs("skips_last.py", "3");
  EXPECT_EQ(alone[0], shared[0]);
  EXPECT_EQ(alone[1], shared[1]);
}

TEST_F(Stress, ACrashIsShrunk) {
  const Reply reply = judge("stress", {program("crashes_on_seven.py")});
  EXPECT_EQ(reply.solution()["verdict"], "RE");
  EXPECT_EQ(reply.failure()["input"], "7\n0 0 0 0 0 0 0\n");
}

TEST_F(Stress, AnEndlessLoopIsShrunk) {
  const Reply reply = judge("stress", {program("hangs_on_zero.py"), "--time-limit", "0.1"});
  EXPECT_EQ(reply.solution()["verdict"], "TLE");
  EXPECT_EQ(reply.failure()["input"], "1\n0\n");
}

TEST_F(Stress, AQuadraticSolutionTimesOutOnALargeInput) {
  const Reply reply =
      judge("stress", {kSubarray + "/reference.c", "--time-limit", "0.2", "--cases", "2000"});
  EXPECT_EQ(reply.solution()["verdict"], "TLE");
}

TEST_F(Stress, ASanitizerNamesTheLine) {
  const Reply reply = judge("stress", {program("short_array.c")});
  EXPECT_THAT(reply.failure()["sanitizer"], HasSubstr("short_array.c:16: "));
  EXPECT_THAT(reply.failure()["sanitizer"], HasSubstr("a[i] = value;"));
  const Reply asked = judge("stress", {program("short_array.c"), "--sanitize", "--no-saved"});
  EXPECT_EQ(asked.solution()["verdict"], "RE");
  EXPECT_EQ(asked.failure()["input"], "7\n0 0 0 0 0 0 0\n");
}

TEST_F(Stress, SlowestReportsALargeInput) {
  const Reply reply = judge("stress", {program("right.py"), "--slowest", "--cases", "280"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_GT(read(reply.solution()["slowest"]["file"]).size(), 200000U);
}

TEST_F(Stress, ASmallSpaceOfInputsEndsTheSearch) {
  const Reply reply =
      refute({"stress", program("formula.py"), "--reference", program("count_up.py"), "--format",
              write("k.format", "k in 1..20\n"), "--cases", "1000", "--json"});
  EXPECT_EQ(reply.solution()["cases"], 20);
  EXPECT_THAT(reply.notes(), HasSubstr("only repeats"));
}

TEST_F(Stress, KeptInputsAreReplayedForTheNextSolution) {
  judge("stress", {program("right.c"), "--cases", "2000", "--max", "n=12"});
  const Reply reply = judge("stress", {program("empty_run.py"), "--cases", "0"});
  EXPECT_EQ(reply.failure()["input"], "1\n-1\n");
  EXPECT_THAT(reply.failure()["origin"], HasSubstr("kept"));
}

TEST_F(Stress, ProblemsGivenPartByPartKeepTheirCasesApart) {
  refute({"stress", program("prints_one.py"), "--reference", program("count_up.py"), "--format",
          write("k.format", "k in 1..20\n")});
  const Reply other = refute({"stress", program("right.py"), "--reference", program("right.c"),
                              "--generator", program("gen.py"), "--cases", "5", "--json"});
  EXPECT_EQ(other.status, 0);
  EXPECT_EQ(other.solution()["cases"], 5);
}

TEST_F(Stress, TheThreeUsualFilesAreEnough) {
  copy("right.py", "brute.py");
  copy("gen.py", "gen.py");
  const Reply reply = refute({"stress", copy("skips_last.py", "sol.py"), "--seed", "1", "--json"});
  EXPECT_EQ(reply.failure()["input"], "3\n0 0 1\n");
  EXPECT_EQ(reply.failure()["validated"], false);
}

TEST_F(Stress, AGeneratorThatIgnoresItsSeedGetsAWarning) {
  const Reply reply =
      refute({"stress", program("right.c"), "--reference", program("right.py"), "--generator",
              program("gen_constant.py"), "--time", "0.5", "--json"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.notes(), HasSubstr("ignores its seed"));
}

TEST_F(Stress, CtrlCEndsWithAReport) {
  const Reply reply = run({"timeout", "--preserve-status", "-s", "INT", "2", kRefute, "stress",
                           program("right.py"), "--problem", kSubarray, "--time", "200", "--json"});
  EXPECT_EQ(reply.status, 130);
  EXPECT_EQ(reply.json()["interrupted"], true);
}

}  // namespace refute::end_to_end
