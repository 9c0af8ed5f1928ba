#include "driver/campaign/commands/set_cover.h"

#include <gtest/gtest.h>

namespace refute::campaign {

using Positions = std::vector<std::size_t>;

TEST(SmallCover, PrefersTheEarliestOfEqualSets) {
  EXPECT_EQ(small_cover({{}, {1}, {1, 2}, {1, 2}, {3}}), (Positions{2, 4}));
  EXPECT_EQ(small_cover({}), Positions{});
}

TEST(SmallCover, DropsASetThatLaterOnesMadeNeedless) {
  EXPECT_EQ(small_cover({{1, 2, 3, 4}, {1, 2, 5}, {3, 4, 6}}), (Positions{1, 2}));
}

}  // namespace refute::campaign
