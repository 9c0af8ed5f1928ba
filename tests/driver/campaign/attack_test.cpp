#include "driver/campaign/attack.h"

#include <gtest/gtest.h>

namespace refute::campaign {
namespace {

TEST(Attack, OnTheAnswerExplainsOnlyAWrongAnswerThatCanStillHoldIt) {
  const Attack attack{"advice", {"a.cpp"}, 128};
  EXPECT_TRUE(attack.explains("a.cpp", checker::Verdict::wrong_answer, 2050, false));
  EXPECT_FALSE(attack.explains("a.cpp", checker::Verdict::wrong_answer, 16, true));
  EXPECT_FALSE(attack.explains("a.cpp", checker::Verdict::time_limit, 2050, true));
  EXPECT_FALSE(attack.explains("b.cpp", checker::Verdict::wrong_answer, 2050, true));
}

TEST(Attack, OnTheTimeExplainsOnlyASolutionThatIsOtherwiseFast) {
  const Attack attack{"advice", {"a.cpp"}};
  EXPECT_TRUE(attack.explains("a.cpp", checker::Verdict::time_limit, 100'000, true));
  EXPECT_FALSE(attack.explains("a.cpp", checker::Verdict::time_limit, 100'000, false));
  EXPECT_FALSE(attack.explains("a.cpp", checker::Verdict::time_limit, 20, true));
  EXPECT_FALSE(attack.explains("a.cpp", checker::Verdict::wrong_answer, 100'000, true));
}

}  // namespace
}  // namespace refute::campaign
