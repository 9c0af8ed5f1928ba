#include <gtest/gtest.h>

#include <functional>

#include "tests/generators/samples.h"

namespace refute::generators {
namespace {

constexpr std::size_t kMutations = 2000;

struct Neighbourhood {
  Neighbourhood(std::string_view source, std::string_view text, std::size_t size = 20)
      : subject(source),
        origin(subject.read(text)),
        samples(subject.neighbours(origin, origin, kMutations, {size})) {}

  bool has(std::string_view text) const {
    return count_of(samples, [&](const Sample& s) { return s.text() == text; }) > 0;
  }

  Subject subject;
  Sample origin;
  std::vector<Sample> samples;
};

std::size_t differences(const Values& left, const Values& right) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < left.size(); ++i) count += left[i] != right[i] ? 1 : 0;
  return count;
}

TEST(Mutation, MostlyChangesOneToThreeValues) {
  const Neighbourhood near("n in 1..100\na[n] in 1..1e9\n", "8\n10 80 30 70 50 60 20 40\n");
  EXPECT_EQ(near.samples.size(), kMutations);
  EXPECT_FALSE(near.has(near.origin.text()));
  EXPECT_GT(count_of(near.samples,
                     [&](const Sample& s) {
                       return s.one("n") == 8 && differences(s["a"], near.origin["a"]) <= 3;
                     }),
            kMutations * 2 / 3);
  EXPECT_TRUE(near.has("8\n10 80 31 70 50 60 20 40\n"));
  EXPECT_TRUE(near.has("8\n80 10 30 70 50 60 20 40\n"));
}

TEST(Mutation, GrowsAndCutsArraysInStep) {
  const Neighbourhood near("n in 1..100\na[n] in 1..99\nb[n] in 1..99\n", "3\n1 2 3\n11 12 13\n");
  EXPECT_TRUE(near.has("2\n1 3\n11 13\n"));
  EXPECT_TRUE(near.has("4\n1 2 2 3\n11 12 12 13\n"));
  EXPECT_TRUE(near.has("6\n1 2 3 1 2 3\n11 12 13 11 12 13\n"));
}

TEST(Mutation, ACellKeepsItsPlaceWhenItsGridLosesARowAndAColumn) {
  const Neighbourhood near("n in 1..9\ng[n][n] in 1..9\n(r, c) in g\n",
                           "3\n1 2 3\n4 5 6\n7 8 9\n1 1\n");
  EXPECT_TRUE(near.has("2\n1 3\n7 9\n1 1\n"));
}

TEST(Mutation, ReferencesFollowWhatTheyPointAt) {
  const Neighbourhood near("n in 1..9\na[n] in 1..9\nrepeat 2:\n  i in 1..n\n",
                           "4\n5 6 7 8\n2\n3\n");
  EXPECT_TRUE(near.has("3\n6 7 8\n1\n2\n"));
}

TEST(Mutation, GrowthStopsAtTheSizeButALargerInputIsKept) {
  const Neighbourhood near("n in 1..100\na[n] in 1..9\n", "6\n1 2 3 4 5 6\n", 4);
  EXPECT_EQ(count_of(near.samples, [](const Sample& s) { return s.one("n") > 6; }), 0U);
  EXPECT_GT(count_of(near.samples, [](const Sample& s) { return s.one("n") == 6; }),
            kMutations / 2);
}

TEST(Mutation, ConstraintsAreMendedWithFewChanges) {
  const Neighbourhood permutation("n in 1..99\np[n] in 1..n\ndistinct p\n",
                                  "9\n4 9 1 7 2 8 3 6 5\n");
  EXPECT_GT(count_of(permutation.samples,
                     [&](const Sample& s) {
                       return s.one("n") == 9 && differences(s["p"], permutation.origin["p"]) <= 4;
                     }),
            kMutations / 2);
  const Neighbourhood tree("n in 1..99\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n",
                           "8\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n");
  EXPECT_GT(count_of(tree.samples,
                     [&](const Sample& s) {
                       return s.one("n") == 8 && differences(s["u"], tree.origin["u"]) <= 2;
                     }),
            kMutations / 2);
}

TEST(Mutation, OtherTestsStayAsTheyWere) {
  const Neighbourhood near("t in 1..9\nrepeat t:\n  n in 1..9\n  a[n] in 1..9\n",
                           "2\n2\n1 2\n3\n7 8 9\n");
  EXPECT_TRUE(near.has("2\n1\n2\n3\n7 8 9\n"));
  EXPECT_TRUE(near.has("2\n3\n7 8 9\n2\n1 2\n"));
  EXPECT_TRUE(near.has("1\n3\n7 8 9\n"));
}

TEST(Mutation, ALineChangesItsKindAndTheRestStay) {
  const Neighbourhood near("repeat 3:\n  | \"push\", x in 1..99\n  | \"pop\"\n",
                           "push 5\npush 6\npush 7\n");
  EXPECT_TRUE(near.has("push 5\npop\npush 7\n"));
}

TEST(Mutation, SplicesFromTheDonor) {
  const Subject subject("a[6] in 1..1e9\n");
  const auto samples = subject.neighbours(
      subject.read("1 2 3 4 5 6\n"), subject.read("701 802 903 604 505 406\n"), kMutations, {});
  EXPECT_GT(count_of(samples, [](const Sample& s) { return s["a"][1] == 802 && s["a"][2] == 903; }),
            5U);
}

// Each step keeps the neighbour if it is no worse, as a guided search does.
TEST(Mutation, ClimbsToARareStateThatNeedsGrowth) {
  const Subject subject("n in 1..30\na[n] in 1..100\n");
  const auto rising_prefix = [](const Sample& s) {
    return std::ranges::adjacent_find(s["a"], std::greater_equal<>()) - s["a"].begin();
  };
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    rc::Random random(seed);
    Sample best = subject.read("1\n20\n");
    for (int step = 0; step < 20'000 && rising_prefix(best) < 20; ++step) {
      const auto next = subject.generator.mutate(best.input, best.input, random.split(), {30});
      if (next && rising_prefix({best.format, *next}) >= rising_prefix(best)) best.input = *next;
    }
    EXPECT_GE(rising_prefix(best), 20) << seed;
  }
}

}  // namespace
}  // namespace refute::generators
