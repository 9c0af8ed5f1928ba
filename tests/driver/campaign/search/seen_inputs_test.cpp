#include "driver/campaign/search/seen_inputs.h"

#include <gtest/gtest.h>

namespace refute::campaign {

TEST(SeenInputs, AnInputThatRanWithoutAnAnswerComesUpOnceMoreToGetOne) {
  SeenInputs seen;
  EXPECT_TRUE(seen.insert("1\n", false));
  EXPECT_FALSE(seen.insert("1\n", false));
  EXPECT_TRUE(seen.insert("1\n", true));
  EXPECT_FALSE(seen.insert("1\n", true));
  EXPECT_FALSE(seen.insert("1\n", false));
}

}  // namespace refute::campaign
