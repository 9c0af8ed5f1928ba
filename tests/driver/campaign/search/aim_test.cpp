#include "driver/campaign/search/aim.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace refute::campaign {
namespace {

SharedInput input_answering(format::Value answer) {
  return std::make_shared<const format::Input>(format::Input{{{answer}}});
}

}  // namespace

TEST(Aim, NeighbouringLandmarksAreOneTargetAndAModulusIsNone) {
  const std::vector<format::Range> expected = {{49, 51}, {998, 1002}};
  EXPECT_EQ(targets_around({50, 999, 1000, 1001, 998'244'353}), expected);
}

TEST(Aim, TakesTheNearestNumberOfAnOutput) {
  const Aim aim({999, 1001});
  EXPECT_EQ(aim.answer_in("-1\n7 960\n1100\n-9223372036854775808\n"), 960);
  EXPECT_EQ(aim.answer_in("impossible\n"), std::nullopt);
}

TEST(Aim, PicksParentsFromBothSidesOfItsTarget) {
  Aim aim({999, 1001});
  for (format::Value answer = 5; answer < 3000; answer += 10)
    aim.adopt(input_answering(answer), answer);
  Dice dice(1);
  const auto parents = aim.pick(1000, dice);
  const auto count_within = [&](format::Value low, format::Value high) {
    return std::ranges::count_if(
        parents, [&](const auto& shot) { return low <= shot->answer && shot->answer <= high; });
  };
  EXPECT_GT(count_within(700, 1000), 250);
  EXPECT_GT(count_within(1000, 1300), 250);
  EXPECT_EQ(aim.shortfall(), 4);
}

TEST(Aim, StartsAfreshWhenItCirclesItsTargetButRemembersItsHits) {
  Aim aim({99, 101});
  aim.adopt(input_answering(40), 40);
  Dice dice(1);
  const Aim::SharedShot parent = aim.pick(1, dice).front();
  for (int i = 0; i < 12'000; ++i) {
    const format::Value odd = 99 + 2 * (i % 2);
    aim.record(*parent, input_answering(odd), odd, dice);
  }
  aim.restart_if_circling();
  aim.adopt(input_answering(40), 40);
  EXPECT_EQ(aim.shortfall(), 59);
  aim.record(*parent, input_answering(100), 100, dice);
  EXPECT_TRUE(aim.is_complete());
}

TEST(Aim, EndsWhenEachAnswerOfTheTargetIsSeenOrNothingIsGained) {
  Aim aim({99, 101});
  aim.adopt(input_answering(90), 90);
  Dice dice(1);
  const Aim::SharedShot parent = aim.pick(1, dice).front();
  const auto record = [&](format::Value answer) {
    return aim.record(*parent, input_answering(answer), answer, dice);
  };
  EXPECT_EQ(record(95), Aim::Result::novel);
  EXPECT_EQ(record(95), Aim::Result::known);
  EXPECT_EQ(record(99), Aim::Result::on_target);
  EXPECT_EQ(record(100), Aim::Result::on_target);
  EXPECT_FALSE(aim.is_complete() || aim.is_stalled());
  for (int i = 0; i < 3000; ++i) record(3);
  EXPECT_TRUE(aim.is_stalled());
  record(101);
  EXPECT_TRUE(aim.is_complete());
}

}  // namespace refute::campaign
