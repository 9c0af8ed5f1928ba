#include "support/dice.h"

#include <gtest/gtest.h>

#include <array>

namespace refute {
namespace {

constexpr int kRolls = 30'000;

TEST(Dice, AChanceComesAsOftenAsAsked) {
  Dice dice(1);
  int hits = 0;
  for (int roll = 0; roll < kRolls; ++roll) hits += dice.chance(0.25) ? 1 : 0;
  EXPECT_NEAR(hits, kRolls / 4.0, 300);
}

TEST(Dice, MostlyLowGivesEachOrderOfMagnitudeAlike) {
  Dice dice(1);
  std::array<int, 3> by_digits{};
  for (int roll = 0; roll < kRolls; ++roll) {
    ++by_digits.at(std::to_string(dice.mostly_low(999) + 1).size() - 1);
  }
  for (const int count : by_digits) EXPECT_NEAR(count, kRolls / 3.0, 300);
}

}  // namespace
}  // namespace refute
