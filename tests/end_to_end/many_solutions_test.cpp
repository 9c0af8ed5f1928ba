#include <map>

#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {

class ManySolutions : public Cli {
 protected:
  // Each needs the fixtures' module pasted in, or the module would count as a solution.
  void hand_in(const std::string& fixture, const std::string& name) const {
    std::string source = runner::read_file(program(fixture));
    const std::string import = "from subarray import best_run, read\n";
    source.replace(source.find(import), import.size(), runner::read_file(program("subarray.py")));
    write(name, source);
  }

  void hand_in_a_class() const {
    hand_in("right.py", "class/accepted/a.py");
    hand_in("empty_run.py", "class/wrong_answer/b.py");
    hand_in("empty_run.py", "class/wrong_answer/c.py");
    hand_in("skips_last.py", "class/wrong_answer/d.py");
    hand_in("crashes_on_seven.py", "class/run_time_error/e.py");
    write("class/notes.txt", "not a solution\n");
  }

  static std::map<std::string, std::string> verdicts(const Reply& reply) {
    std::map<std::string, std::string> by_path;
    const Json report = reply.json();
    for (const Json& solution : report.at("solutions"))
      by_path[solution["path"]] = solution["verdict"];
    return by_path;
  }
};

TEST_F(ManySolutions, FolderNamesAreExpectations) {
  hand_in_a_class();
  const Reply reply = judge("stress", {"class", "--cases", "200"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.json()["skipped_files"], 1);
  EXPECT_EQ(verdicts(reply).at("class/run_time_error/e.py"), "RE");
  EXPECT_EQ(judge("test", {"class"}).status, 0);
  hand_in("right.py", "class/wrong_answer/survivor.py");
  EXPECT_EQ(judge("test", {"class"}).status, 1);
}

TEST_F(ManySolutions, OneThatDoesNotCompileStopsNobody) {
  hand_in_a_class();
  write("class/broken.py", "def\n");
  const auto found = verdicts(judge("stress", {"class", "--cases", "200"}));
  EXPECT_EQ(found.at("class/broken.py"), "CE");
  EXPECT_EQ(found.at("class/accepted/a.py"), "OK");
  EXPECT_EQ(found.at("class/wrong_answer/d.py"), "WA");
}

TEST_F(ManySolutions, DistillWritesFewerCasesThanSolutions) {
  hand_in_a_class();
  hand_in("right.py", "class/wrong_answer/survivor.py");
  const Json distilled =
      judge("distill", {"class", "--cases", "200", "--out", "suite"}).json()["distilled"];
  EXPECT_EQ(distilled["uncaught"], Json::array({"class/wrong_answer/survivor.py"}));
  EXPECT_LE(distilled["cases"].size(), 3U);
  std::size_t caught = 0;
  for (const Json& written : distilled["cases"]) {
    EXPECT_TRUE(exists(path(written["file"]).replace_extension(".ans")));
    caught += written["catches"].size();
  }
  EXPECT_GE(caught, 4U);
}

TEST_F(ManySolutions, ShardsMergeToTheVerdictsOfOneRun) {
  hand_in_a_class();
  const auto whole = verdicts(judge("stress", {"class", "--cases", "200"}));
  ASSERT_EQ(whole.size(), 5U);
  for (const std::string shard : {"1", "2", "3"}) {
    const Reply reply = judge("test", {"class", "--shard", shard + "/3"});
    ASSERT_EQ(reply.status, 0);
    write(shard + ".json", reply.out);
  }
  EXPECT_EQ(verdicts(refute({"merge", "1.json", "2.json", "3.json", "--json"})), whole);
  const Reply partial = refute({"merge", "1.json", write("2.json", ""), "3.json", "--json"});
  EXPECT_EQ(partial.status, 2);
  EXPECT_EQ(partial.json()["missing_shards"], Json::array({2}));
}

TEST_F(ManySolutions, ShardsOfOneSolutionShareItsCases) {
  for (const std::string shard : {"1", "2"}) {
    write(shard + ".json", judge("stress", {program("right.c"), "--cases", "51", "--no-saved",
                                            "--shard", shard + "/2"})
                               .out);
  }
  EXPECT_EQ(refute({"merge", "1.json", "2.json", "--json"}).solution()["cases"], 51);
}

TEST_F(ManySolutions, ARepeatedTestSkipsWhatIsKnown) {
  hand_in("right.py", "a.py");
  write("a.py", read("a.py") + "# " + path("").string() + "\n");
  EXPECT_EQ(judge("test", {"a.py"}).solution()["cases"], 1);
  EXPECT_EQ(judge("test", {"a.py"}).solution()["cases"], 0);
  EXPECT_EQ(judge("test", {"a.py", "--no-resume"}).solution()["cases"], 1);
  EXPECT_EQ(judge("test", {"a.py", "--time-limit", "3"}).solution()["cases"], 1);
  hand_in("skips_last.py", "a.py");
  write("a.py", read("a.py") + "print(0)\n");
  EXPECT_EQ(judge("test", {"a.py"}).status, 1);
}

TEST_F(ManySolutions, CtrlCCallsNobodyRightWhoHasFailed) {
  write("sleeps.py", "import time\ntime.sleep(60)\n");
  const Reply reply = run({"timeout", "--preserve-status", "-s", "INT", "5", kRefute, "test",
                           program("prints_one.py"), "sleeps.py", "--problem", kSubarray,
                           "--time-limit", "20", "--json"});
  EXPECT_EQ(reply.status, 130);
  EXPECT_THAT(verdicts(reply), testing::ElementsAre(testing::Pair(program("prints_one.py"), "WA")));
}

TEST_F(ManySolutions, WithoutAReferenceShardsShareTheCases) {
  const Reply reply = seeded("stress", {program("empty_run.py"), program("right.c"), "--format",
                                        kSubarray + "/input.format", "--shard", "2/2"});
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.json()["disagreement"]["input"], "1\n-1\n");
}

TEST_F(ManySolutions, WithoutAReferenceTheyAreCompared) {
  const Reply reply =
      seeded("stress", {program("empty_run.py"), program("right.py"), program("right.c"),
                        "--format", kSubarray + "/input.format"});
  EXPECT_EQ(reply.status, 1);
  const Json disagreement = reply.json()["disagreement"];
  EXPECT_EQ(disagreement["input"], "1\n-1\n");
  EXPECT_EQ(disagreement["opinions"][0]["output"], "-1\n");
  EXPECT_EQ(disagreement["opinions"][1]["solutions"], Json::array({program("empty_run.py")}));
  EXPECT_EQ(verdicts(reply).at(program("right.c")), "OK");
}

}  // namespace refute::end_to_end
