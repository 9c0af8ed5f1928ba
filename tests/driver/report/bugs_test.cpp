#include <gtest/gtest.h>

#include "driver/report/bugs.h"
#include "tests/driver/report/reports.h"

namespace refute::report {
namespace {

// Each row gives a solution's results on two shrunk cases and then two stored ones: x for a
// failure, . for a pass and a space where it was not run. Later rows have smaller inputs.
std::vector<Bug> bugs_of(const std::vector<std::string>& rows) {
  campaign::Verdicts report = {.cases = {{"0", "", true}, {"1", "", true}, {"2"}, {"3"}}};
  for (const std::string& row : rows) {
    SolutionResult result = holds(row, "x")
                                ? failing(row, std::string(99 - report.solutions.size(), '1'))
                                : passing(row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i] == ' ') continue;
      result.case_verdicts.push_back(
          {std::to_string(i), row[i] == 'x' ? Verdict::wrong_answer : Verdict::ok});
    }
    report.solutions.push_back(result);
  }
  return group_by_bug(report);
}

TEST(Bugs, TheSameShrunkCasesAreOneBugWithTheSmallestExample) {
  const std::vector<Bug> bugs = bugs_of({".x..", "x.x.", "....", "xx..", "x..x"});
  ASSERT_EQ(bugs.size(), 3U);
  EXPECT_EQ(bugs[0].members, (std::vector<std::size_t>{1, 4}));
  EXPECT_EQ(bugs[0].example, 4U);
}

TEST(Bugs, OneUnshrunkInputWithTwoVerdictsShowsTwoBugs) {
  Report report = test_report({failing("a", "1\n"), failing("b", "1\n")});
  report.solutions[1].verdict = Verdict::time_limit;
  EXPECT_EQ(group_by_bug(report).size(), 2U);
}

TEST(Bugs, StoredCasesDecideWhereShardsSharedNoShrunkOne) {
  const std::vector<Bug> bugs = bugs_of({"x x.", " xx.", "  .x"});
  ASSERT_EQ(bugs.size(), 2U);
  EXPECT_EQ(bugs[0].members, (std::vector<std::size_t>{0, 1}));
  EXPECT_EQ(bugs_of({"x   ", " x  "}).size(), 2U);
}

}  // namespace
}  // namespace refute::report
