#include "support/suggest.h"

#include <gtest/gtest.h>

namespace refute {

TEST(DidYouMean, OffersTheNearestName) {
  EXPECT_EQ(did_you_mean("sede", {"time", "seed"}), "; did you mean 'seed'?");
  EXPECT_EQ(did_you_mean("N", {"k", "n"}), "; did you mean 'n'?");
}

TEST(DidYouMean, OffersANameThatHoldsWhatWasTyped) {
  EXPECT_EQ(did_you_mean("limit", {"seed", "time-limit"}), "; did you mean 'time-limit'?");
}

TEST(DidYouMean, OffersNothingFarAway) { EXPECT_EQ(did_you_mean("banana", {"seed"}), ""); }

}  // namespace refute
