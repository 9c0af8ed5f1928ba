// Quick versions of scripts/bench/shrinking.py.

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

TEST(ShrinkQuality, PlantedFaultsReachTheLeastKnownSize) {
  std::size_t results = 0;
  std::string misses;
  std::size_t missed = 0;
  for (const std::vector<Subject>& subjects : {tuning_faults(), later_faults()}) {
    for (const Subject& subject : subjects) {
      for (std::uint64_t seed = 1; seed <= 3; ++seed, ++results) {
        const Outcome outcome = find_and_shrink(subject, seed).value_or(Outcome{});
        EXPECT_TRUE(outcome.shrunk.finished) << subject.name << " was not found or not finished";
        if (outcome.values <= subject.least_values) continue;
        misses += std::string(subject.name) + ":\n" + outcome.text;
        ++missed;
      }
    }
  }
  EXPECT_LE(missed * 100, results * 5) << misses;
}

TEST(ShrinkQuality, ALossOnTheLastMoveTakesTwoCellsAndOneMove) {
  const std::vector<Subject> subjects = tuning_faults();
  const Subject& subject = *std::ranges::find(subjects, "last_move_cannot_lose", &Subject::name);
  for (const Start start : {Start::campaign, Start::brought}) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
      EXPECT_EQ(find_and_shrink(subject, seed, start).value_or(Outcome{}).values, 5U) << seed;
    }
  }
}

TEST(ShrinkQuality, ChallengesReachTheirMinimum) {
  for (const Challenge& challenge : challenges()) {
    int reached = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
      const Outcome outcome = find_and_shrink(challenge.subject, seed).value_or(Outcome{});
      reached += std::ranges::count(challenge.minima, outcome.text) > 0 ? 1 : 0;
    }
    EXPECT_GE(reached, 95) << challenge.subject.name;
  }
}

TEST(ShrinkQuality, LargeInputsReachTheirMinimum) {
  for (const LargeInput& large : large_inputs()) {
    SCOPED_TRACE(large.subject.name);
    const Outcome outcome = shrink_text(large.subject, large.text(1), 1);
    EXPECT_EQ(outcome.values, large.subject.least_values);
    EXPECT_TRUE(outcome.shrunk.finished);
    EXPECT_LE(outcome.shrunk.runs, large.most_runs);
  }
}

}  // namespace
}  // namespace refute::quality
