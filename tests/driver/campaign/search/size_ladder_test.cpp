#include "driver/campaign/search/size_ladder.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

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

}  // namespace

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
