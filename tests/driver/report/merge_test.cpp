#include <gtest/gtest.h>

#include "support/errors.h"
#include "tests/driver/report/reports.h"

namespace refute::report {
namespace {

using Indices = std::vector<std::size_t>;

Report shard_report(std::size_t index, std::size_t count, std::vector<SolutionResult> solutions) {
  Report report = test_report(std::move(solutions));
  report.shard = {index, count};
  return report;
}

TEST(Merge, ShardsOfSolutionsGiveTheReportOfOneRun) {
  const Report merged = merge({shard_report(2, 2, {failing("b", "1\n")}),
                               shard_report(1, 2, {passing("a"), passing("c")})});
  EXPECT_EQ(to_json(merged),
            to_json(test_report({passing("a"), failing("b", "1\n"), passing("c")})));
  EXPECT_EQ(exit_status(merged), 1);
}

TEST(Merge, ShardsOfCasesAddUpAndTheSmallestFailureWins) {
  std::vector<Report> shards = {shard_report(1, 3, {failing("a", "1 2 3\n")}),
                                shard_report(2, 3, {failing("a", "9\n")}),
                                shard_report(3, 3, {passing("a")})};
  shards[0].coverage = {10, 0, 0, {{"n", true, 2, 5, 1, 9}}, 2, false, {{"x", 6}, {"y", 4}}};
  shards[1].coverage = {20, 0, 0, {{"n", true, 1, 4, 1, 9}}, 1, false, {{"y", 20}}};
  shards[2].seed = 5;
  Report merged = merge(shards);
  ASSERT_EQ(merged.solutions.size(), 1U);
  EXPECT_EQ(merged.solutions[0].cases, 114U);
  EXPECT_EQ(failure_of(merged.solutions[0]).input, "9\n");
  const campaign::Coverage coverage = merged.coverage.value_or(campaign::Coverage{});
  EXPECT_EQ(coverage.inputs, 30U);
  EXPECT_EQ(coverage.commonest.at(0).count, 24U);
  EXPECT_EQ(coverage.reach.at(0).least, 1);
  EXPECT_EQ(coverage.reach.at(0).greatest, 5);
}

TEST(Merge, AbsentKilledAndInterruptedShardsAreMissing) {
  Report interrupted = shard_report(3, 4, {passing("c")});
  interrupted.interrupted = true;
  const Report merged =
      merge({shard_report(1, 4, {passing("a")}), from_json("", "2.json"), interrupted});
  EXPECT_EQ(merged.missing_shards, (Indices{2, 3, 4}));
  EXPECT_EQ(merged.error.value_or(campaign::Error{}).message,
            "shards 2, 3, 4 of 4 are missing or did not finish");
  EXPECT_EQ(merged.notes, std::vector<std::string>{"2.json is empty"});
  EXPECT_EQ(exit_status(merged), 2);
}

TEST(Merge, AShardGivenTwiceCountsOnceAndARerunReplacesAnInterruptedOne) {
  Report interrupted = shard_report(1, 2, {passing("a", 3)});
  interrupted.interrupted = true;
  const Report second = shard_report(2, 2, {passing("a", 20)});
  const Report merged =
      merge({interrupted, second, shard_report(1, 2, {passing("a", 10)}), second, interrupted});
  EXPECT_EQ(merged.solutions.at(0).cases, 30U);
  EXPECT_EQ(exit_status(merged), 0);
}

TEST(Merge, AHarnessErrorInOneShardFailsTheWhole) {
  Report broken = shard_report(2, 2, {});
  broken.error = {"the reference crashed", "0\n", 3};
  EXPECT_EQ(exit_status(merge({shard_report(1, 2, {passing("a")}), broken})), 3);
}

TEST(Merge, RefusesReportsOfDifferentRuns) {
  const Report first = shard_report(1, 2, {passing("a")});
  std::vector<Report> others(5, shard_report(2, 2, {passing("b")}));
  others[0].problem = "other";
  others[1].command = Command::stress;
  others[2].shard = {2, 3};
  others[3].shard.reset();
  others[4].shard = {3, 2};
  for (const Report& other : others) EXPECT_THROW(merge({first, other}), UsageError);
  EXPECT_THROW(merge({}), UsageError);
}

TEST(ExitStatus, FollowsExpectationsInputsAndInterruptions) {
  Report report = test_report({failing("a", "1\n")});
  report.solutions[0].expected = {Verdict::wrong_answer};
  EXPECT_EQ(exit_status(report), 0);
  report.solutions[0].expected = {Verdict::time_limit};
  EXPECT_EQ(exit_status(report), 1);
  report.interrupted = true;
  EXPECT_EQ(exit_status(report), 130);
  EXPECT_EQ(exit_status(report_of(campaign::ValidateResult{.inputs = {{"a.in", false}}})), 1);
  EXPECT_EQ(
      exit_status(report_of(campaign::StressResult{.disagreement = campaign::Disagreement{}})), 1);
}

}  // namespace
}  // namespace refute::report
