// Statements whose Input section is all sentences.
#include "tests/inference/statement/problem.h"

namespace refute::inference::clauses {
namespace {

Problem told(const Texts& input, const std::string& sample) {
  return {.sample = sample, .input = input};
}

Problem ferries_with(const std::string& guarantee) {
  return told(
      {"The first line has two integers $n$ and $m$ ($2 <= n, m <= 9$).",
       "Each of the next $m$ lines has two integers $u$ and $v$ ($1 <= u, v <= n$).", guarantee},
      "4 3\n1 2\n2 3\n3 4\n");
}

void expect_left_over(const Problem& problem, const std::string& words) {
  const DerivedFormat derived = problem.derive();
  EXPECT_THAT(derived.left_over, testing::Contains(testing::HasSubstr(words)))
      << derived.source.value_or(derived.why_not);
}

TEST(Referents, ANounFindsTheLineThatItDescribes) {
  expect_exact(told({"The first line has an integer $n$ ($1 <= n <= 9$).",
                     "The second line has $n$ integers: the weights of the crates.",
                     "The third line has $n$ integers: the prices of the crates.",
                     "The prices are between 1 and 50.", "The weights are between 0 and 7.",
                     "All weights are distinct."},
                    "2\n1 2\n3 3\n"),
               {"2\n0 7\n50 50\n"}, {"1\n8\n1\n", "1\n1\n0\n", "2\n1 1\n1 2\n"});
}

TEST(Referents, AKoreanNounDoesToo) {
  expect_exact(told({"첫째 줄에 상자의 개수 N(1 <= N <= 9)이 주어진다.",
                     "둘째 줄에 N개의 상자의 무게가 비내림차순으로 주어진다.",
                     "무게는 70 이하의 자연수이다."},
                    "2\n1 2\n"),
               {"2\n70 70\n"}, {"1\n71\n", "1\n0\n", "2\n2 1\n"});
}

TEST(Referents, APointHasAllItsCoordinates) {
  expect_exact(
      told({"The first line has an integer $n$ ($1 <= n <= 9$).",
            "Each of the next $n$ lines has integers $x$, $y$ and $z$ ($0 <= x, y, z <= 9$).",
            "No two points coincide."},
           "2\n1 2 3\n1 2 4\n"),
      {"1\n0 0 0\n"}, {"2\n1 2 3\n1 2 3\n"});
}

TEST(Referents, AnUnclearPointIsLeftOver) {
  const std::string words = "No two lamps have the same position.";
  expect_left_over(told({"The first line has an integer $n$ ($1 <= n <= 9$).",
                         "Each of the next $n$ lines has integers $p$ and $w$ ($0 <= p, w <= 9$): "
                         "the position and wattage of a lamp.",
                         words},
                        "2\n1 2\n3 4\n"),
                   words);
  expect_left_over(
      told({"The first line has integers $n$ and $m$ ($1 <= n, m <= 9$).",
            "Each of the next $n$ lines has integers $x$ and $y$ ($0 <= x, y <= 9$).",
            "Each of the next $m$ lines has integers $x$ and $y$ ($0 <= x, y <= 9$).", words},
           "2 1\n1 2\n3 4\n5 6\n"),
      words);
}

TEST(Assumptions, TheEndsOfAnEdgeAreVertices) {
  expect_exact(told({"The first line has integers $n$ and $m$ ($2 <= n, m <= 9$): the numbers of "
                     "nodes and edges.",
                     "Each of the next $m$ lines has the ends $a$ and $b$ of an edge."},
                    "4 2\n1 2\n2 3\n"),
               {"9 2\n9 1\n1 9\n"}, {"2 2\n1 3\n1 2\n", "2 2\n0 1\n1 2\n"});
}

TEST(Assumptions, UnboundedTestsAreAsFewAsInTheSamples) {
  expect_exact(told({"The first line has the number of test cases $t$.",
                     "Each test case is one line with an integer $k$ ($1 <= k <= 9$)."},
                    "2\n4\n5\n"),
               {"1\n9\n"}, {"3\n1\n1\n1\n", "0\n"});
}

TEST(MentionedValues, QuotedCharactersAreTheAlphabet) {
  expect_exact(told({"The first line has integers $h$ and $w$ ($1 <= h, w <= 9$).",
                     "Each of the next $h$ lines has $w$ characters.",
                     "Here `~` means water, `o` a buoy and `x` a rock."},
                    "2 3\n~~o\no~~\n"),
               {"1 2\nxo\n"}, {"1 2\nxa\n", "1 2\nxxx\n"});
}

TEST(ToldLayouts, KindsOfQueryMayBeToldAsConditions) {
  expect_exact(told({"The first line has an integer $q$ ($1 <= q <= 9$).",
                     "Each of the next $q$ lines starts with a type $t$.",
                     "If $t = 1$, an integer $x$ ($1 <= x <= 5$) follows.",
                     "If $t = 2$, two integers $l$ and $r$ ($1 <= l <= r <= 7$) follow."},
                    "2\n1 3\n2 1 4\n"),
               {"1\n2 7 7\n"}, {"1\n1 6\n", "1\n2 3 2\n", "1\n1 1 1\n"});
}

TEST(ToldLayouts, AnArrayInAQueryIsNotTakenForOneValue) {
  expect_left_over(told({"The first line has an integer $q$ ($1 <= q <= 9$).",
                         "Each of the next $q$ lines starts with a type $t$.",
                         "If $t = 1$, an integer $k$ ($1 <= k <= 5$) and an array $a$ ($1 <= a <= "
                         "5$) of $k$ integers follow.",
                         "If $t = 2$, an integer $x$ ($1 <= x <= 7$) follows."},
                        "2\n1 1 3\n2 4\n"),
                   "an array a");
}

TEST(ToldLayouts, TestsAreCountedThoughTheSampleHasOne) {
  expect_exact(told({"The first line has the number of test cases $t$ ($1 <= t <= 9$). Each test "
                     "case has 2 lines.",
                     "The first line has an integer $a$ ($1 <= a <= 9$).",
                     "The next line has integers $b$ and $c$ ($1 <= b, c <= 9$)."},
                    "1\n5\n6 7\n"),
               {"2\n1\n2 3\n4\n5 6\n"}, {"2\n1\n2 3\n"});
}

TEST(ToldLayouts, AnArrayMayHaveTheNameOfASingleValue) {
  expect_exact(told({"The first line has integers $n$ and $d$ ($1 <= n, d <= 9$).",
                     "The second line has $n$ integers $d_1, d_2, ..., d_n$ ($10 <= d_i <= 20$)."},
                    "2 5\n10 11\n"),
               {"1 9\n20\n"}, {"1 10\n20\n", "1 1\n9\n"});
}

TEST(ToldStrings, ARangeNarrowsItsClass) {
  expect_exact(told({"The only line has a string $s$ of length $n$ ($2 <= n <= 4$) containing only "
                     "lowercase English letters from `a` to `f`."},
                    "abc\n"),
               {"ffff\n"}, {"ag\n", "a\n", "aaaaa\n"});
}

TEST(ToldStrings, ACountOfDigitsMakesAString) {
  expect_exact({"N\nX", "3\n120\n", {"$1 <= N <= 30$", "$X$ has exactly $N$ digits."}},
               {"21\n123456789012345678901\n"}, {"2\n123\n", "2\n01\n"});
}

TEST(ToldGraphs, AreSimpleOrConnectedInAnyWording) {
  expect_exact(ferries_with("It is guaranteed that from each island we can reach every other "
                            "island using the given routes."),
               {"2 2\n1 2\n1 2\n"}, {"3 2\n1 2\n1 2\n"});
  expect_exact(ferries_with("There are no two routes connecting the same pair of islands."),
               {"4 2\n1 2\n3 4\n"}, {"3 2\n1 2\n2 1\n"});
}

TEST(ToldPromises, AreLeftOverWhereNoRuleSaysThem) {
  for (const char* words : {"It is guaranteed that there is at most one route from each island.",
                            "The routes are such that you can reach any island from the port.",
                            "The map has the following property: trips end where they began.",
                            "It is known that the ferry returns.", "It is guarantied to end.",
                            "The degrees are distinct and may be large.",
                            "Every outward fare is higher than its return fare.",
                            "요금은 모두 서로 다르고, 배가 한 척만 다닐 수도 있다."}) {
    expect_left_over(ferries_with(words), words);
  }
}

TEST(ToldPromises, ASentenceWithTooManyReadingsIsLeftOver) {
  std::string words = "It is guaranteed that";
  for (int i = 0; i < 130; ++i) words += " any reach any";
  expect_left_over(ferries_with(words), "any reach");
}

TEST(ToldPromises, APermutationThatIsNotInTheInputPromisesNothing) {
  expect_exact(told({"The first line has the number of test cases $t$ ($1 <= t <= 9$).",
                     "Each of the next $t$ lines has an integer $n$ ($1 <= n <= 9$) — the length "
                     "of the permutation $p$."},
                    "2\n4\n5\n"),
               {"2\n3\n3\n"}, {"1\n10\n"});
}

TEST(ToldPromises, JapaneseStockSentencesAreRead) {
  expect_exact({"N\nS",
                "2\nLR\n",
                {"$1 <= N <= 9$", "$N$ は整数である。", "$S$ は長さ $N$ の文字列である。",
                 "$S$ の各文字は `L`、`R` のいずれかである。"}},
               {"1\nR\n"}, {"1\nA\n", "1\nLL\n"});
}

}  // namespace
}  // namespace refute::inference::clauses
