#include <gmock/gmock.h>

#include "tests/driver/report/reports.h"

namespace refute::report {
namespace {

SolutionResult suspected(const std::string& subject, const std::string& input) {
  SolutionResult result = passing("a.cpp");
  result.suspicions = {{"overflow at " + subject + "\n    s += x;", input, "saved.in", subject}};
  return result;
}

Report merged_shards(SolutionResult first, SolutionResult second) {
  std::vector<Report> shards = {test_report({std::move(first)}), test_report({std::move(second)})};
  shards[0].shard = {1, 2};
  shards[1].shard = {2, 2};
  return merge(shards);
}

TEST(Suspicions, AreInEveryReportAndFailNothing) {
  for (const Report& report : {test_report({suspected("a.cpp:8", "77 78\n")}),
                               test_report({suspected("a.cpp:8", "77 78\n"), passing("b.cpp")})}) {
    EXPECT_EQ(exit_status(report), 0);
    for (const std::string& text :
         {to_terminal(report, {}), to_html(report), to_junit(report), to_json(report)}) {
      for (const char* part : {"overflow at a.cpp:8", "s += x;", "77 78", "saved.in"})
        EXPECT_THAT(text, testing::HasSubstr(part));
    }
    EXPECT_TRUE(holds(to_terminal(report, {}), "no failure in 100 cases, but 1 suspicion\n"));
    EXPECT_TRUE(holds(to_junit(report), R"(name="suspicion" value="overflow at a.cpp:8")"));
    EXPECT_EQ(to_terminal(from_json(to_json(report), "r.json"), {}), to_terminal(report, {}));
  }
}

TEST(Suspicions, OfShardsAreKeptOnceEachUnlessOneShardRefutes) {
  const auto suspicions_of = [](const Report& report) { return report.solutions.at(0).suspicions; };
  const auto same =
      suspicions_of(merged_shards(suspected("a.cpp:8", "1 2 3\n"), suspected("a.cpp:8", "9\n")));
  ASSERT_EQ(same.size(), 1U);
  EXPECT_EQ(same[0].input, "9\n");
  EXPECT_EQ(
      suspicions_of(merged_shards(suspected("a.cpp:8", "1\n"), suspected("a.cpp:9", "1\n"))).size(),
      2U);
  EXPECT_TRUE(
      suspicions_of(merged_shards(suspected("a.cpp:8", "1\n"), failing("a.cpp", "2\n"))).empty());
}

TEST(GrowthReport, IsATableInTheTerminalAndAPlotInThePage) {
  SolutionResult result = passing("a.cpp");
  result.limit_seconds = 2;
  result.slowest = {"1\n", "slow.in", 0.4,
                    campaign::Growth{{{1000, 0.1}, {2000, 0.4}}, 2, "about quadratic"}};
  const Report report = test_report({result});
  EXPECT_THAT(to_terminal(report, {}),
              testing::HasSubstr(
                  "growth  about quadratic\n\nvalues    time\n 1,000  100 ms\n 2,000  400 ms\n"));
  const std::string page = to_html(report);
  EXPECT_TRUE(holds(page, R"(aria-label="time against size: about quadratic")"));
  // Both are powers of ten, and so the plot's lower left corner.
  EXPECT_TRUE(holds(page, R"(<circle class="badge" cx="56.0" cy="232.0")"));
  EXPECT_TRUE(holds(page, R"(<path class="limit")"));
}

}  // namespace
}  // namespace refute::report
