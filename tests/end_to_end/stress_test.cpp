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
      refute({"stress", copy("empty_run.py", "\xb0\xa1.py"), "--problem", kSubarray, "--seed", "1"})
          .out;
  ASSERT_THAT(out, HasSubstr("replay  "));
  const std::size_t start = out.find("replay  ") + 8;
  const Reply replayed = run({"bash", "-c", out.substr(start, out.find('\n', start) - start)});
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.out, HasSubstr("wrong answer"));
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
    return judge("stress", {program(solution), "--cases", "2500", "--max", "n=30", "--no-saved",
                            "--jobs", jobs});
  };
  const Reply passed = with_jobs("right.c", "1");
  ASSERT_EQ(passed.status, 0);
  EXPECT_EQ(passed.solution()["cases"], 2500);
  EXPECT_EQ(with_jobs("right.c", "3").json().at("coverage"), passed.json().at("coverage"));

  const Reply alone = with_jobs("skips_last.py", "1");
  const Reply shared = with_jobs("skips_last.py", "3");
  ASSERT_EQ(alone.status, 1);
  EXPECT_EQ(alone.failure()["input"], "3\n0 0 1\n");
  EXPECT_EQ(shared.solution()["cases"], alone.solution()["cases"]);
  EXPECT_EQ(shared.failure(), alone.failure());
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
      seeded("stress", {program("formula.py"), "--reference", program("count_up.py"), "--format",
                        write("k.format", "k in 1..20\n"), "--cases", "1000"});
  EXPECT_EQ(reply.solution()["cases"], 20);
  EXPECT_THAT(reply.notes(), HasSubstr("only repeats"));
}

TEST_F(Stress, KeptInputsAreReplayedForTheNextSolution) {
  ASSERT_EQ(judge("stress", {program("right.c"), "--cases", "2000", "--max", "n=12"}).status, 0);
  const Reply reply = judge("stress", {program("empty_run.py"), "--cases", "0"});
  EXPECT_EQ(reply.failure()["input"], "1\n-1\n");
  EXPECT_THAT(reply.failure()["origin"], HasSubstr("kept"));
}

TEST_F(Stress, ProblemsGivenPartByPartKeepTheirCasesApart) {
  const Reply first =
      seeded("stress", {program("prints_one.py"), "--reference", program("count_up.py"), "--format",
                        write("k.format", "k in 1..20\n")});
  ASSERT_EQ(first.status, 1);
  ASSERT_EQ(read(first.failure()["file"]), "2\n");
  const Reply other = seeded("stress", {program("right.py"), "--reference", program("right.c"),
                                        "--generator", program("gen.py"), "--cases", "5"});
  EXPECT_EQ(other.status, 0);
  EXPECT_EQ(other.solution()["cases"], 5);
}

TEST_F(Stress, TheThreeUsualFilesAreEnough) {
  copy("right.py", "brute.py");
  copy("gen.py", "gen.py");
  const Reply reply = seeded("stress", {copy("skips_last.py", "sol.py")});
  EXPECT_EQ(reply.failure()["input"], "3\n0 0 1\n");
  EXPECT_EQ(reply.failure()["validated"], false);
}

TEST_F(Stress, AGeneratorThatIgnoresItsSeedGetsAWarning) {
  const Reply reply =
      seeded("stress", {program("right.c"), "--reference", program("right.py"), "--generator",
                        program("gen_constant.py"), "--cases", "50"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.notes(), HasSubstr("ignores its seed"));
}

TEST_F(Stress, CtrlCEndsWithAReport) {
  const Reply reply =
      run({"timeout", "--preserve-status", "-s", "INT", "2", kRefute, "stress", program("right.py"),
           "--problem", kSubarray, "--time", "200", "--seed", "1", "--json"});
  EXPECT_EQ(reply.status, 130);
  EXPECT_EQ(reply.json()["interrupted"], true);
}

}  // namespace refute::end_to_end
