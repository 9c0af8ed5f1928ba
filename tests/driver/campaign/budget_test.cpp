#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

class BudgetTest : public testing::Test {
 protected:
  double now = 0;
  Budget budget{{.search = 10, .shrinking = 20, .last_run = 2}, [this] { return now; }};
};

TEST_F(BudgetTest, BuildsAndShrinkingTakeNothingFromTheSearch) {
  now += 4;
  budget.while_building([&] { now += 100; });
  budget.during(Budget::Phase::shrinking, [&] { now += 15; });
  EXPECT_EQ(budget.searched(), 4);
  EXPECT_EQ(budget.spent(), 19);
  EXPECT_TRUE(budget.is_past(0.3));
  EXPECT_FALSE(budget.is_past(1));
}

TEST_F(BudgetTest, TheSearchGivesExaminingOnlyWhatShrinkingCannotSpare) {
  TimeAllowed ample{.search = 10, .shrinking = 60};
  ample.hold_back_for_examining();
  EXPECT_EQ(ample.search, 10);

  TimeAllowed tight{.search = 30, .shrinking = 1};
  tight.hold_back_for_examining();
  Budget shared(tight, [this] { return now; });
  now += shared.at_most(kUnlimited).left();
  EXPECT_EQ(now, 28);
  shared.during(Budget::Phase::examining, [&] { EXPECT_EQ(shared.at_most(kUnlimited).left(), 3); });
}

TEST_F(BudgetTest, TheSearchEndsWhenAllPhasesTogetherHaveHadTheirTime) {
  budget.during(Budget::Phase::confirming, [&] { now += 31; });
  EXPECT_TRUE(budget.is_past(1));
}

TEST_F(BudgetTest, StoredCasesMayTakeHalfOfAllTheTimeAndLeaveTheSearchItsOwn) {
  budget.during(Budget::Phase::replaying, [&] { now += budget.at_most(kUnlimited).left(); });
  EXPECT_EQ(now, 15);
  EXPECT_EQ(budget.at_most(kUnlimited).left(), 10);
}

TEST_F(BudgetTest, TwoTimeoutsAreExcusedAndNoMore) {
  for (int i = 0; i < 3; ++i) {
    now += 2;
    budget.excuse_timeout(2);
  }
  EXPECT_EQ(budget.searched(), 2);
  EXPECT_EQ(budget.spent(), 6);
}

TEST_F(BudgetTest, EachSolutionHasItsShareOfTheThreadsTime) {
  now += 4;
  EXPECT_EQ(budget.for_each_solution(10, 2, true), 1);
  EXPECT_EQ(budget.for_each_solution(10, 2, false), 2);
}

TEST_F(BudgetTest, AStepEndsWithItsPhase) {
  now += 9;
  EXPECT_EQ(budget.at_most(5).left(), 1);
  budget.during(Budget::Phase::shrinking, [&] { EXPECT_EQ(budget.at_most(5).left(), 5); });
}

TEST_F(BudgetTest, FailuresShareTheTimeForShrinking) {
  budget.during(Budget::Phase::shrinking, [&] {
    EXPECT_EQ(budget.for_one_failure(0.5, 1).left(), 10);
    now += 12;
    EXPECT_EQ(budget.for_one_failure(0.5, 1).left(), 4);
  });
}

TEST_F(BudgetTest, APhaseEndsWithAnException) {
  EXPECT_THROW(budget.during(Budget::Phase::shrinking, [] { throw Interrupted(); }), Interrupted);
  now += 3;
  EXPECT_EQ(budget.searched(), 3);
}

TEST_F(BudgetTest, AHelperIsCutOffExceptWhileConfirming) {
  double wall_seconds = 0;
  const SharedPool slow = fake_program(
      [&](const runner::Request& request) {
        wall_seconds = request.limits.wall_seconds;
        return times_out();
      },
      {}, &budget);
  const runner::Request request{"", {.cpu_seconds = 5}};
  EXPECT_EQ(slow->run_trusted(request).ending, runner::Ending::timed_out);
  now += 11;
  EXPECT_THROW(slow->run_trusted(request), OutOfTime);
  EXPECT_EQ(wall_seconds, 1);
  budget.during(Budget::Phase::confirming, [&] { EXPECT_NO_THROW(slow->run_trusted(request)); });
}

TEST(TimeAllowed, GrowsWithTheSolutionsUnlessItIsSet) {
  EXPECT_EQ(time_allowed({}, 1, 2).search, 10);
  EXPECT_EQ(time_allowed({}, 200, 2).search, 209);
  EXPECT_EQ(time_allowed({.seconds = 3}, 200, 2).search, 3);
  EXPECT_EQ(time_allowed({.cases = 5}, 1, 2).search, kUnlimited);
}

}  // namespace refute::campaign
