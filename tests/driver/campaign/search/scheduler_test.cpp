#include "driver/campaign/search/scheduler.h"

#include <gtest/gtest.h>

namespace refute::campaign {
namespace {

// The first source finds something new in each of its turns if it is `fruitful`.
int turns_of_first(SourceScheduler& scheduler, const std::vector<Claim>& claims, int turns,
                   bool fruitful = false) {
  int taken = 0;
  for (int i = 0; i < turns; ++i) {
    const std::size_t source = scheduler.next(claims);
    scheduler.record(source, 10, fruitful && source == 0 ? 10 : 0);
    taken += static_cast<int>(source == 0);
  }
  return taken;
}

}  // namespace

TEST(SourceScheduler, SharesWorkInProportion) {
  SourceScheduler scheduler(2);
  EXPECT_NEAR(turns_of_first(scheduler, {{0.75}, {0.25}}, 400), 300, 1);
}

TEST(SourceScheduler, AnUrgentSourceComesNext) {
  SourceScheduler scheduler(2);
  turns_of_first(scheduler, {{1}, {0.001}}, 10);
  EXPECT_EQ(scheduler.next({{1}, {.least = 0.001, .urgent = true}}), 1U);
}

TEST(SourceScheduler, LargeInputsLeaveTimeForSmallOnesWhileThereAreAny) {
  using enum SourceScheduler::Inputs;
  SourceScheduler scheduler(3);
  const Claim urgent{.least = 1, .urgent = true};
  const std::vector<Claim> claims = {urgent, urgent, {1}};
  scheduler.record_time(0, large, 2);
  scheduler.record_time(1, large, 2);
  EXPECT_EQ(scheduler.next(claims, 5), 0U);
  EXPECT_EQ(scheduler.next(claims, 3), 2U);
  scheduler.record_time(2, none, 0);
  EXPECT_EQ(scheduler.next(claims, 3), 0U);
}

TEST(SourceScheduler, ALatecomerDoesNotCatchUp) {
  SourceScheduler scheduler(2);
  turns_of_first(scheduler, {{1}, {0}}, 1000);
  EXPECT_NEAR(turns_of_first(scheduler, {{1}, {1}}, 100), 50, 1);
}

TEST(SourceScheduler, AFruitfulSourceGetsTheTopOfItsRange) {
  SourceScheduler scheduler(2);
  EXPECT_NEAR(turns_of_first(scheduler, {{0.1, 0.4}, {0.1, 0.4}}, 1000, true), 800, 5);
}

}  // namespace refute::campaign
