#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "format/input.h"
#include "format/parser.h"
#include "inference/statement/constraints/phrases/matcher.h"
#include "inference/statement/derive.h"
#include "tests/inference/statement/problem.h"

namespace refute::inference::clauses {
namespace {

using testing::Contains;

Problem array_with(const std::string& guarantee) {
  return {"N\nA_1 A_2 ... A_N", "3\n1 2 3\n", {"$1 <= N <= 9$", "$0 <= A_i <= 9$", guarantee}};
}

Problem graph_with(const Texts& guarantees, const Texts& story = {}) {
  Problem problem{"N M\nu_1 v_1\n:\nu_M v_M", "3 2\n1 2\n2 3\n", guarantees, {}, story};
  problem.constraints.insert(problem.constraints.end(),
                             {"$1 <= N, M <= 9$", "$1 <= u_i, v_i <= N$"});
  return problem;
}

TEST(StatedFormulas, AChainBoundsEachOfItsNames) {
  expect_exact({"l r N", "1 2 5\n", {"$1 <= l < r <= N <= 100$"}}, {"99 100 100\n"},
               {"0 2 5\n", "2 2 5\n", "1 6 5\n", "1 2 101\n"});
}

TEST(StatedFormulas, ACommaSharesABoundOrPartsTwoChains) {
  expect_exact({"a b c", "1 2 3\n", {"$1 <= a, b <= 5, -10^2 <= c <= 1.5 * 10^3$"}},
               {"5 5 -100\n", "1 1 1500\n"}, {"6 1 0\n", "1 0 0\n", "1 1 -101\n", "1 1 1501\n"});
}

TEST(StatedFormulas, AProductBoundsItsFactors) {
  expect_exact({"H W", "2 3\n", {"$1 <= H, W$", "$HW <= 200,000$"}}, {"200000 1\n", "400 500\n"},
               {"400 501\n"});
}

TEST(StatedFormulas, ALowerBoundWithAFractionRoundsUp) {
  expect_exact({"N K", "4 2\n", {"$1 <= N <= 9$", "$N/2 <= K <= N$"}}, {"5 3\n"}, {"5 2\n"});
}

TEST(StatedFormulas, BarsAreALengthOrAMagnitude) {
  expect_exact(
      {"S x", "101 -2\n", {"$1 <= |S| <= 4$", "$|x| <= 5$", "$S$ consists of `0` and `1`."}},
      {"0000 -5\n"}, {"00000 0\n", "2 0\n", "1 6\n"});
}

TEST(StatedFormulas, RelationsOfElementsHoldOverAnArray) {
  expect_exact(array_with("$A_1 < A_2 < ... < A_N <= 8$"), {"2\n0 8\n"}, {"2\n1 1\n", "1\n9\n"});
  expect_exact(array_with("$A_i != A_j$ if $i != j$"), {"2\n5 4\n"}, {"3\n1 2 1\n"});
  expect_exact(array_with("$A_i != A_{i+1}$ $(1 <= i < N)$"), {"3\n1 2 1\n"}, {"2\n1 1\n"});
  expect_exact(array_with("$A_1+A_2+...+A_N <= 10$"), {"2\n5 5\n"}, {"2\n5 6\n"});
  expect_exact(array_with("$A_i != A_j$ if $A_i != 0$ and $A_j != 0$."), {"2\n0 0\n"},
               {"2\n1 1\n"});
}

TEST(StatedFormulas, NeighboursAreComparedInEveryTest) {
  Problem problem{"T\ncase_1\n:\ncase_T",
                  "1\n2\n1 2\n3 4\n",
                  {"$1 <= T, N <= 9$", "$1 <= l_i <= r_i <= 9$", "$r_i < l_{i+1}$",
                   "The sum of $N$ over all test cases is at most $4$."}};
  Statement statement;
  statement.input = {{problem.layout, true},
                     {"Each case is given in this format:"},
                     {"N\nl_1 r_1\n:\nl_N r_N", true}};
  for (const std::string& text : problem.constraints) statement.constraints.push_back({text});
  statement.samples = {{problem.sample, ""}};
  const format::Format format = format::parse(derive_format(statement).source.value());
  for (const char* input : {"1\n3\n1 1\n2 5\n5 6\n", "2\n3\n1 1\n2 2\n3 3\n2\n1 1\n2 2\n"}) {
    EXPECT_FALSE(std::holds_alternative<format::Input>(format::read(format, input))) << input;
  }
}

TEST(StatedFormulas, AlternativesListValues) {
  expect_exact({"N x", "3 2\n", {"$1 <= N <= 9$", "$x = -1$ or $1 <= x <= N$"}}, {"3 -1\n"},
               {"3 0\n", "3 4\n"});
}

TEST(StatedFormulas, ABoundMayDependOnACase) {
  expect_exact({"t x",
                "1 2\n",
                {"$t in {1, 2}$", "$1 <= x <= 3$ if $t = 1$", "If $t = 2$, then $1 <= x <= 7$."}},
               {"2 7\n"}, {"1 4\n", "2 8\n", "3 1\n"});
}

TEST(StatedGuarantees, PhrasesCombine) {
  expect_exact({"S T",
                "ab c?\n",
                {"Each of $S$ and $T$ is a non-empty string of length at most $3$, consisting of "
                 "lowercase English letters, `-` and `?`.",
                 "$T$ contains exactly one `?`."}},
               {"z-z ?\n"}, {"abcd ?\n", "A ?\n", "a ??\n"});
  expect_exact({"p q", "5 7\n", {"$p$ and $q$ are different primes between 2 and 50, inclusive."}},
               {"47 2\n"}, {"5 5\n", "4 5\n", "53 2\n"});
}

TEST(StatedGuarantees, OfArrays) {
  expect_exact(array_with("$(A_1, ..., A_N)$ is a permutation of $(1, 2, ..., N)$."), {"2\n2 1\n"},
               {"2\n1 3\n", "2\n1 1\n"});
  expect_exact(array_with("The sequence $A$ is non-decreasing."), {"2\n1 1\n"}, {"2\n2 1\n"});
  expect_exact(array_with("There is an $i$ such that $A_i >= 2$."), {"2\n0 2\n"}, {"2\n1 1\n"});
  Problem even = array_with("Every $A_i$ is even.");
  even.sample = "2\n0 4\n";
  expect_exact(even, {"1\n8\n"}, {"2\n2 3\n"});
}

TEST(StatedGuarantees, TwoRunsAreDistinctTogether) {
  expect_exact({"N\na_1 b_1\n:\na_N b_N",
                "2\n1 2\n3 4\n",
                {"$1 <= N, a_i, b_i <= 9$", "$a_1, ..., a_N, b_1, ..., b_N$ are all different."}},
               {"1\n2 1\n"}, {"2\n1 2\n2 3\n", "2\n1 2\n1 3\n"});
}

TEST(StatedGuarantees, DistinctIsSaidInManyWays) {
  for (const char* words : {"No two $A_i$ are equal.", "No two elements are the same.",
                            "No $A_i$ appears twice.", "$A$ has no duplicate elements.",
                            "$A$ is a sequence obtained by permuting $(1, 2, ..., N)$."}) {
    expect_exact(array_with(words), {"2\n2 1\n"}, {"2\n1 1\n"});
  }
}

TEST(StatedGuarantees, AndSoIsRepeatsThePropertyForAnotherSubject) {
  expect_exact({"N\na_1 b_1\n:\na_N b_N",
                "2\n1 2\n3 4\n",
                {"$1 <= N, a_i, b_i <= 9$", "$a_i$ are distinct, and so are $b_i$."}},
               {"2\n1 1\n2 2\n"}, {"2\n1 2\n1 3\n", "2\n2 1\n3 1\n"});
}

TEST(StatedGuarantees, ForbiddingOppositeEdgesMakesAGraphSimple) {
  expect_exact(
      graph_with({"If $i != j$, $(u_i, v_i) != (u_j, v_j)$ and $(u_i, v_i) != (v_j, u_j)$."}),
      {"3 2\n1 2\n3 1\n"}, {"3 2\n1 2\n2 1\n", "3 2\n1 2\n1 2\n"});
}

TEST(StatedGuarantees, SortedAloneMeansNeverFalling) {
  expect_exact(array_with("$A$ is sorted."), {"2\n1 1\n"}, {"2\n2 1\n"});
}

TEST(StatedGuarantees, ATotalLengthIsOneSum) {
  expect_exact({"N\ns_1 t_1\n:\ns_N t_N",
                "1\nab ba\n",
                {"$1 <= N <= 3$",
                 "$s_i$ and $t_i$ are strings of length at most $4$ consisting of `a` and `b`.",
                 "The total length of $s_i$ and $t_i$ is at most $5$."}},
               {"1\naaa bb\n"}, {"1\naaa bbb\n"});
}

TEST(StatedGuarantees, OfGraphs) {
  const Texts not_simple{"2 1\n1 1\n", "2 2\n1 2\n2 1\n"};
  expect_exact(graph_with({"The graph has no self-loops or multiple edges."}), {"3 1\n1 2\n"},
               not_simple);
  expect_exact(graph_with({}, {"You are given a simple connected undirected graph."}),
               {"2 1\n2 1\n"}, {"3 1\n1 2\n", not_simple[1]});
  expect_exact(
      graph_with({"All roads are one-way.", "There is a route from city $1$ to city $N$."}),
      {"2 1\n1 2\n"}, {"2 1\n2 1\n"});
}

TEST(StatedGuarantees, AreFoundInsideADescription) {
  expect_exact({"n\na_1 ... a_n",
                "2\n3 1\n",
                {},
                {"The first line contains a positive integer $n$ not exceeding $5$ — the number of "
                 "shops with at least one door.",
                 "The second line contains $n$ distinct space-separated integers $a_1, ..., a_n$ "
                 "($0 <= a_i < 7$)."}},
               {"1\n6\n"}, {"2\n1 1\n", "1\n7\n", "6\n0 1 2 3 4 5\n"});
}

TEST(StatedGuarantees, ASentenceThatIsNotWhollyUnderstoodIsLeftOver) {
  for (const char* words : {"The elements of A are distinct except for zeros.", "An answer exists.",
                            "A is a permutation or a palindrome."}) {
    EXPECT_THAT(array_with(words).derive().left_over, Contains(words));
  }
  for (const char* words : {"All numbers are distinct, and one of them is 1.",
                            "It is guaranteed that the game ends.", "No value is a square."}) {
    Problem problem = array_with("All values are integers.");
    problem.input = {words};
    EXPECT_THAT(problem.derive().left_over, Contains(words));
  }
}

TEST(StatedGuarantees, ADenialHoldsOfEachThingThatItLists) {
  expect_exact(
      {"P", "7\n", {"$1 <= P <= 99$", "$P$ is neither a multiple of 3 nor divisible by 4."}},
      {"2\n"}, {"3\n", "8\n"});
  expect_exact(
      {"a b", "1 2\n", {"$-9 <= a, b <= 9$", "$a$ and $b$ differ from 5, and none of them is 0."}},
      {"-1 -1\n"}, {"0 1\n", "1 0\n"});
  expect_exact(
      {"S", "LL\n", {"$1 <= |S| <= 9$", "No letters other than `L` and `R` appear in $S$."}},
      {"RL\n"}, {"LU\n"});
}

TEST(StatedGuarantees, AFormulaMayBeNamedBeforeItIsBounded) {
  expect_exact(array_with("The weight of all the cards, $A_1 + A_2 + ... + A_N$, is at most 10."),
               {"2\n5 5\n"}, {"2\n5 6\n"});
}

TEST(StatedGuarantees, ABoundMayHoldOnlyForSomeRows) {
  expect_exact({"N\nt_1 x_1\n:\nt_N x_N",
                "1\n1 1\n",
                {"$1 <= N <= 9$", "$1 <= t_i <= 2$", "$0 <= x_i <= 9$",
                 "$x_i <= 3$ for all $i$ with $t_i = 2$."}},
               {"2\n1 9\n2 3\n"}, {"1\n2 4\n"});
}

TEST(StatedGuarantees, TheStoryIsLeftOverOnlyWhereItPromises) {
  Problem problem = array_with("All values are integers.");
  problem.story = {"Choose at most three distinct cards.", "It is guaranteed that Ann can win."};
  EXPECT_EQ(problem.derive().left_over, Texts{problem.story[1]});
}

TEST(StatedGuarantees, AnOverlongSentenceIsLeftOver) {
  const std::string words = std::string(100000, '(') + "N";
  EXPECT_THAT(array_with(words).derive().left_over, testing::SizeIs(1));
}

TEST(PhraseTable, FilesExtendEachOthersRules) {
  const PhraseTable table(
      {"size: big~ger => large\n", "size:\n  [very] 크다 <amount> => large \"x\"\n"});
  const NameTest is_name = [](const std::string&) { return false; };
  const std::vector<Token> tokens = tokenize("Very 크 다 7");
  const Term meaning{"large", "x", {number(7)}};
  EXPECT_EQ(Matcher(table, tokens, is_name).longest("size", 0).value().meaning, Terms{meaning});
}

TEST(PhraseTable, RefusesARuleThatNothingDefines) {
  EXPECT_THROW(PhraseTable({"size: <missing>\n"}), std::logic_error);
  EXPECT_THROW(PhraseTable({"size: (big\n"}), std::logic_error);
}

}  // namespace
}  // namespace refute::inference::clauses
