#include "support/disjoint_sets.h"

#include <gtest/gtest.h>

namespace refute {
namespace {

TEST(DisjointSets, JoinsEachPairOfSetsOnceAndNamesThemByTheirLeastMember) {
  DisjointSets sets(5);
  EXPECT_TRUE(sets.join(4, 3));
  EXPECT_TRUE(sets.join(3, 1));
  EXPECT_FALSE(sets.join(1, 4));
  EXPECT_EQ(sets.count(), 3U);
  EXPECT_EQ(sets.find(4), 1U);
  EXPECT_EQ(sets.find(2), 2U);
}

}  // namespace
}  // namespace refute
