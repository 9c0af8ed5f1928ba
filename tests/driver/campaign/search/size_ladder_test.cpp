#include "driver/campaign/search/size_ladder.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace refute::campaign {
namespace {

// Climbs for a reference that takes this share of its time at each size. Returns the last tried.
std::size_t climb(SizeLadder& ladder, std::size_t most_values,
                  const std::function<double(double)>& share_at) {
  std::size_t size = 0;
  while (ladder.is_climbing()) {
    size = ladder.next_size();
    const double share = share_at(static_cast<double>(size));
    ladder.record(size, {share > 1, share < 0.03, share, std::min(size, most_values), share});
  }
  return size;
}

constexpr std::size_t kFull = 200'000;
constexpr FullSize kAim{.values = kFull, .patience = 3};

double linear_seconds(double n) { return n * 2e-7; }

// Climbs toward `aim`, for a reference that takes these seconds. Returns the sizes tried.
std::vector<std::size_t> aimed_climb(SizeLadder& ladder, FullSize aim,
                                     const std::function<double(double)>& seconds_at) {
  std::vector<std::size_t> sizes;
  while (ladder.is_climbing()) {
    if (ladder.wants_aim()) ladder.aim(aim);
    const std::size_t size = sizes.emplace_back(ladder.next_size());
    const std::size_t values = std::min(size, aim.values);
    const double seconds = seconds_at(static_cast<double>(values));
    const double share = seconds / (ladder.needs_patience() ? aim.patience : 0.3);
    ladder.record(size, {share > 1, seconds < 0.01, share, values, seconds, seconds});
  }
  return sizes;
}

std::size_t largest_revisited(SizeLadder& ladder) {
  std::size_t largest = 0;
  for (int turn = 0; turn < 100; ++turn) largest = std::max(largest, ladder.revisit(0, 1e9));
  return largest;
}

std::ptrdiff_t count_above(const std::vector<std::size_t>& sizes, std::size_t least) {
  return std::ranges::count_if(sizes, [=](std::size_t size) { return size > least; });
}

}  // namespace

TEST(SizeLadder, LeapsForAQuickReferenceButSkipsNoSmallSize) {
  SizeLadder ladder(kFull);
  const std::vector<std::size_t> sizes = aimed_climb(ladder, kAim, linear_seconds);
  EXPECT_TRUE(ladder.reached_full_size());
  EXPECT_FALSE(ladder.needs_patience());
  EXPECT_LE(count_above(sizes, 400), 2);
  for (std::size_t size = 2; size <= 32; size += 2) EXPECT_EQ(std::ranges::count(sizes, size), 1);
}

TEST(SizeLadder, RevisitsWhatItLeftOutOnceFullSizeIsAnswered) {
  SizeLadder ladder(kFull);
  const std::size_t last = aimed_climb(ladder, kAim, linear_seconds).back();
  EXPECT_EQ(largest_revisited(ladder), last);
  ladder.confirm();
  EXPECT_GE(largest_revisited(ladder), kFull);
}

TEST(SizeLadder, GoesOnByStepsAfterAFailureAtFullSize) {
  SizeLadder ladder(kFull);
  const auto has_short_table = [](double n) { return n > 100'000 ? 10 : linear_seconds(n); };
  const std::size_t last = aimed_climb(ladder, kAim, has_short_table).back();
  ASSERT_TRUE(ladder.reached_full_size());
  ladder.retreat();
  EXPECT_FALSE(ladder.is_hurrying());
  EXPECT_EQ(aimed_climb(ladder, kAim, has_short_table).front(), 2 * last);
  EXPECT_FALSE(ladder.reached_full_size());
  EXPECT_GT(largest_revisited(ladder), 50'000U);
  EXPECT_LE(largest_revisited(ladder), 100'000U);
}

TEST(SizeLadder, StepsUpToALeapThatFailedAndDoesNotRepeatIt) {
  SizeLadder ladder(kFull);
  const std::vector<std::size_t> sizes =
      aimed_climb(ladder, kAim, [](double n) { return n > 4000 ? 10 : linear_seconds(n); });
  EXPECT_EQ(count_above(sizes, 4000), 1);
  EXPECT_GT(largest_revisited(ladder), 2000U);
  EXPECT_FALSE(ladder.reached_full_size());
}

TEST(SizeLadder, AQuadraticReferenceIsNotExpectedAtFullSize) {
  SizeLadder ladder(kFull);
  const std::vector<std::size_t> sizes =
      aimed_climb(ladder, kAim, [](double n) { return n * n * 1e-9; });
  EXPECT_FALSE(ladder.reached_full_size());
  EXPECT_LT(std::ranges::max(sizes), 50'000U);
  EXPECT_GT(largest_revisited(ladder), 8000U);
}

TEST(SizeLadder, ASlowLinearReferenceIsWaitedFor) {
  SizeLadder ladder(kFull);
  aimed_climb(ladder, kAim, [](double n) { return n * 1e-5; });
  EXPECT_TRUE(ladder.reached_full_size());
  EXPECT_TRUE(ladder.needs_patience());
}

TEST(SizeLadder, DoesNotLeapOnQuickRunsWhereAnOverflowWouldGoUnseen) {
  SizeLadder ladder(kFull);
  FullSize aim = kAim;
  aim.may_overflow_unseen = true;
  const std::vector<std::size_t> sizes = aimed_climb(ladder, aim, [](double) { return 0.001; });
  EXPECT_TRUE(ladder.reached_full_size());
  EXPECT_GE(2 * sizes.back(), kFull);
  for (std::size_t i = 1; i < sizes.size(); ++i) EXPECT_LE(sizes[i], 2 * sizes[i - 1]);
}

TEST(TimeForecast, FollowsTheLastTwoTimingsAndIsAtLeastTheGivenPower) {
  TimeForecast forecast(1);
  forecast.add(10, 0.01);
  EXPECT_NEAR(forecast.seconds_at(10), 0.1, 1e-9);
  forecast.add(20, 0.04);
  EXPECT_NEAR(forecast.seconds_at(10), 4, 1e-9);
  forecast.add(40, 0.04);
  EXPECT_NEAR(forecast.seconds_at(10), 0.4, 1e-9);
}

TEST(SizeLadder, AQuickReferenceReachesFullSize) {
  SizeLadder ladder(200'000);
  EXPECT_LT(climb(ladder, 200'000, [](double) { return 0.001; }), 1'000'000U);
  EXPECT_TRUE(ladder.reached_full_size());
}

TEST(SizeLadder, TheFastestExponentialReferenceStopsBeforeItsShiftOverflows) {
  SizeLadder ladder(200'000);
  EXPECT_LE(climb(ladder, 200'000, [](double n) { return std::exp2(n) * 0.5e-9 / 0.3; }), 30U);
  EXPECT_FALSE(ladder.reached_full_size());
}

TEST(SizeLadder, RevisitsSlowSizesOnlyWhileTheyHaveTime) {
  SizeLadder ladder(1000);
  climb(ladder, 1000, [](double n) { return std::exp2(n - 21); });
  EXPECT_EQ(ladder.cheap_size(), 14U);
  EXPECT_EQ(ladder.revisit(14, 10), 16U);
  EXPECT_EQ(ladder.revisit(14, 0), 0U);
  EXPECT_EQ(ladder.revisit(12, 0), 14U);
}

}  // namespace refute::campaign
