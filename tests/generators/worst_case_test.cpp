// The first few worst cases already hold the shapes that kill slow or overflowing programs.
#include <gtest/gtest.h>

#include "tests/generators/samples.h"

namespace refute::generators {
namespace {

struct FirstVariants {
  explicit FirstVariants(std::string_view source)
      : subject(source), samples(subject.worst(8, kFullSize)) {}

  bool some(bool (*test)(const Sample&)) const { return count_of(samples, test) > 0; }
  bool all(bool (*test)(const Sample&)) const { return count_of(samples, test) == samples.size(); }

  Subject subject;
  std::vector<Sample> samples;
};

using Worst = const Sample&;

TEST(WorstCase, Arrays) {
  const FirstVariants worst("n in 1..2000, k in 1..n\na[n] in 1..1e9\n");
  EXPECT_TRUE(worst.all([](Worst s) { return s.one("n") == 2000; }));
  EXPECT_TRUE(worst.some([](Worst s) { return all_are(s["a"], 1'000'000'000); }));
  EXPECT_TRUE(worst.some([](Worst s) { return all_are(s["a"], 1); }));
  EXPECT_TRUE(worst.some(
      [](Worst s) { return different(s["a"]) == 2000 && std::ranges::is_sorted(s["a"]); }));
  EXPECT_TRUE(worst.some([](Worst s) {
    return different(s["a"]) == 2000 && std::is_sorted(s["a"].rbegin(), s["a"].rend());
  }));
  EXPECT_TRUE(worst.some([](Worst s) { return s.one("k") == 1000; }));
}

TEST(WorstCase, TreesAndGraphs) {
  const FirstVariants trees("n in 1..2000\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n");
  EXPECT_TRUE(trees.some([](Worst s) { return greatest_degree(s) == 2; }));
  EXPECT_TRUE(trees.some([](Worst s) { return greatest_degree(s) == 1999; }));
  const FirstVariants parents("n in 1..2000\np[i in 2..n] in 1..i - 1\n");
  EXPECT_TRUE(parents.some([](Worst s) { return different(s["p"]) == 1999; }));
  EXPECT_TRUE(parents.some([](Worst s) { return all_are(s["p"], 1); }));
  const FirstVariants graphs(
      "n in 1..1000, m in 0..2000\nrepeat m:\n  u in 1..n, v in 1..n\ngraph u, v: simple\n");
  EXPECT_TRUE(graphs.all([](Worst s) { return s.one("m") == 2000; }));
  EXPECT_TRUE(graphs.some([](Worst s) { return s.one("n") == 1000; }));
  EXPECT_TRUE(graphs.some([](Worst s) { return s.one("n") < 70; }));
}

TEST(WorstCase, PairsWithoutAConstraintAreShapedLikeEdgesAndLaterOnesLikeQueries) {
  const FirstVariants worst(
      "n in 1..2000\nrepeat n - 1:\n  u, v in 1..n\nrepeat 100:\n  a, b in 1..n\n");
  EXPECT_TRUE(worst.some([](Worst s) { return greatest_degree(s) == 1999; }));
  EXPECT_TRUE(worst.some([](Worst s) {
    return greatest_degree(s) == 2 && std::ranges::max(s["a"]) < 100 &&
           std::ranges::min(s["b"]) > 1900;
  }));
}

TEST(WorstCase, PrimesAndNumbersWithManyDivisors) {
  const FirstVariants single("n in 1..1e18\n");
  EXPECT_TRUE(single.some([](Worst s) { return s.one("n") == 999'999'999'999'999'989; }));
  const Subject array("a[200] in 1..1e9\n");
  const std::vector<Sample> samples = array.worst(14, kFullSize);
  EXPECT_EQ(samples[12]["a"][0], 999'999'937);
  EXPECT_EQ(samples[12]["a"][1], 999'999'929);
  EXPECT_GT(std::ranges::count_if(samples[13]["a"], [](auto v) { return v % 60'060 == 0; }), 50);
}

TEST(WorstCase, WideQueriesOfEachKind) {
  const FirstVariants worst(
      "n in 1..1000\nrepeat 1000:\n  | \"1\", i in 1..n\n  | \"2\", l in 1..n, r in l..n\n");
  EXPECT_TRUE(worst.some([](Worst s) { return s["i"].size() > 950; }));
  EXPECT_TRUE(worst.some([](Worst s) {
    return s["l"].size() > 950 && std::ranges::max(s["l"]) < 50 && std::ranges::min(s["r"]) > 950;
  }));
}

TEST(WorstCase, GridsAndStrings) {
  const FirstVariants worst(
      "g[50][50] in \".#S\"\ns[1..500] in \"a\"..\"z\"\nexactly 1 \"S\" in g\n");
  EXPECT_TRUE(worst.all([](Worst s) { return s["s"].size() == 500; }));
  EXPECT_TRUE(worst.some([](Worst s) { return std::ranges::count(s["g"], 0) == 2499; }));
  EXPECT_TRUE(worst.some([](Worst s) { return std::ranges::count(s["g"], 1) == 2499; }));
  EXPECT_TRUE(worst.some([](Worst s) { return different(s["s"]) == 1 && different(s["g"]) == 3; }));
}

TEST(WorstCase, AStartAndAGoalStandInOppositeCornersOfAnOpenGrid) {
  const Subject subject("g[2][4] in \".#AB\"\nexactly 1 \"A\" in g\nexactly 1 \"B\" in g\n");
  EXPECT_EQ(subject.worst(2, kFullSize)[1].text(), "A...\n...B\n");
}

TEST(WorstCase, OneHugeTestAndManyTinyOnes) {
  const FirstVariants worst(
      "t in 1..500\nrepeat t:\n  n in 1..5000\n  a[n] in 1..9\nsum n <= 5000\n");
  EXPECT_TRUE(worst.all([](Worst s) { return s["a"].size() == 5000; }));
  EXPECT_TRUE(worst.some([](Worst s) { return s.one("t") == 1; }));
  EXPECT_TRUE(worst.some([](Worst s) { return s.one("t") == 500 && all_are(s["n"], 10); }));
}

TEST(WorstCase, ALimitOnAProductGivesSquareAndThinGrids) {
  const FirstVariants worst("n in 1..1e4, m in 1..1e4\nrequire n * m <= 1e4\ng[n][m] in 0..1\n");
  EXPECT_TRUE(worst.some([](Worst s) { return s.one("n") == 10'000; }));
  EXPECT_TRUE(worst.some([](Worst s) { return s.one("m") == 10'000; }));
  EXPECT_TRUE(worst.some([](Worst s) { return s.one("n") >= 100 && s.one("m") >= 99; }));
}

TEST(WorstCase, ValuesAreBoundedEvenIfTheFormatIsNot) {
  const Subject subject("t in 1..1e5\nrepeat t:\n  n in 1..1e5\n  a[n] in 0..1\n");
  const Sample sample = subject.worst(1, SIZE_MAX)[0];
  EXPECT_EQ(sample.one("n"), 100'000);
  EXPECT_LE(sample.values(), kFullSize);
}

TEST(WorstCase, LaterVariantsShapeEachFieldByItself) {
  const Subject subject("a[50] in 1..1e9\nb[50] in 1..1e9\n");
  EXPECT_GT(
      count_of(subject.worst(400, kFullSize),
               [](Worst s) { return all_are(s["a"], 1'000'000'000) && different(s["b"]) == 50; }),
      0U);
}

}  // namespace
}  // namespace refute::generators
