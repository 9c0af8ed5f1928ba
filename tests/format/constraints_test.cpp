#include <gtest/gtest.h>

#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

// The verdict on edges over the vertices 1..4.
std::string on_edges(const std::string& constraint, const std::string& edges) {
  return verdict("repeat 0..9:\n  u, v in 1..4\n" + constraint, edges);
}

}  // namespace

TEST(Distinct, PointsAtTheFirstRepeatedValueOrTuple) {
  EXPECT_EQ(verdict("p[3] in 1..3\ndistinct p", "2 1 2"),
            "1:5: p is 2 again, which breaks 'distinct p'");
  EXPECT_EQ(on_edges("distinct u, v", "1 2\n2 1\n1 1"), "legal");
  EXPECT_EQ(on_edges("distinct (u, v)", "1 2\n1 2"),
            "2:1: (u, v) is (1, 2) again, which breaks 'distinct (u, v)'");
}

TEST(Distinct, FindsARepeatInALongPermutation) {
  std::string text;
  for (int value = 1999; value >= 1; --value) text += std::to_string(value) + "\n";
  EXPECT_EQ(verdict("repeat 2000: p in 1..2000\ndistinct p", text + "2000"), "legal");
  EXPECT_EQ(verdict("repeat 2000: p in 1..2000\ndistinct p", text + "7"),
            "2000:1: p is 7 again, which breaks 'distinct p'");
}

TEST(Distinct, ComparesWholeStringsWhereThereAreSeveral) {
  const std::string words = "repeat 3:\n  s[1..2] in \"ab\"\ndistinct s";
  EXPECT_EQ(verdict(words, "aa\na\nab"), "legal");
  EXPECT_EQ(verdict(words, "ab\na\nab"), "3:1: s is \"ab\" again, which breaks 'distinct s'");
  EXPECT_EQ(verdict("s[2] in \"ab\"\ndistinct s", "aa"),
            "1:2: s is \"a\" again, which breaks 'distinct s'");
}

TEST(Distinct, ComparesSingleValuesBesideIt) {
  EXPECT_EQ(on_edges("  distinct u, v", "1 2\n1 2"), "legal");
  EXPECT_EQ(on_edges("  distinct u, v", "1 2\n3 3"),
            "2:3: u is 3 and v is 3, which breaks 'distinct u, v'");
}

TEST(Sorted, AllowsTiesUnlessStrict) {
  EXPECT_EQ(verdict("a[3] in 1..9\nsorted a", "1 1 2"), "legal");
  EXPECT_EQ(verdict("a[3] in 1..9\nsorted a", "1 3 2"),
            "1:5: a is 2 after 3, which breaks 'sorted a'");
  EXPECT_EQ(verdict("a[3] in 1..9\nsorted a descending", "3 3 2"), "legal");
  EXPECT_EQ(verdict("a[3] in 1..9\nsorted descending a", "3 3 2"), "legal");
  EXPECT_EQ(verdict("a[3] in 1..9\nsorted a: strictly desc", "3 3 2"),
            "1:3: a is 3 again, which breaks 'sorted a: strictly desc'");
  EXPECT_EQ(on_edges("sorted u, v", "1 4\n2 2\n2 1"),
            "3:1: (u, v) is (2, 1) after (2, 2), which breaks 'sorted u, v'");
}

TEST(Sum, PointsAtTheValueThatPassesTheLimit) {
  EXPECT_EQ(on_edges("sum u <= 4", "2 1\n3 1\n1 1"),
            "2:1: the sum is 6, which breaks 'sum u <= 4'");
  EXPECT_EQ(on_edges("sum u * v < 10", "2 2\n2 3"),
            "2:1: the sum is 10, which breaks 'sum u * v < 10'");
  EXPECT_EQ(on_edges("sum u > 3", "2 1\n2 1"), "legal");
  EXPECT_EQ(on_edges("sum u in 5..6", "2 1\n2 1"),
            "2:1: the sum is 4, which breaks 'sum u in 5..6'");
  EXPECT_EQ(verdict("p[2] in 0.00..1.00\nsum p = 1", "0.25 0.7"),
            "1:6: the sum is 0.95, which breaks 'sum p = 1'");
  EXPECT_EQ(verdict("a[2] in 0..9e18\nsum a <= 9e18", "9000000000000000000 9000000000000000000"),
            "1:21: the sum does not fit in 64 bits, which breaks 'sum a <= 9e18'");
  EXPECT_EQ(verdict("repeat 2:\n  s[1..9] in \"a\"\nsum |s| <= 3", "aa\naa"),
            "2:1: the sum is 4, which breaks 'sum |s| <= 3'");
}

TEST(Exactly, CountsACharacterOrANumber) {
  EXPECT_EQ(verdict("k in 0..3\ns[3] in \"xy\"\nexactly k \"x\" in s", "2\nxyx"), "legal");
  EXPECT_EQ(verdict("g[2][2] in \".I\"\nexactly 1 \"I\" in g", "I.\nI."),
            "2:1: g has 2 of \"I\", which breaks 'exactly 1 \"I\" in g'");
  EXPECT_EQ(verdict("a[2] in -1..1\nexactly 1 -1 in a", "0 1"),
            "1:3: a has 0 of -1, which breaks 'exactly 1 -1 in a'");
  EXPECT_EQ(verdict("a[3] in 0..1\nexactly 1..2 0 in a", "0 1 0"), "legal");
}

TEST(Tree, NeedsEveryVertexAndNoCycle) {
  EXPECT_EQ(on_edges("tree u, v", "1 2\n4 3\n3 1"), "legal");
  EXPECT_EQ(on_edges("tree u, v", "1 2\n2 3\n3 1"),
            "3:1: the edge 3 1 closes a cycle, which breaks 'tree u, v'");
  EXPECT_EQ(on_edges("tree u, v", "1 2"),
            "1:1: there are too few edges to join 1..4, which breaks 'tree u, v'");
}

TEST(Tree, CoversTheRangesOfBothEnds) {
  EXPECT_EQ(
      verdict("n in 2..9\nrepeat n - 1:\n  u in 0..n - 2, v in u + 1..n - 1, w in 1..9\ntree u, v",
              "3\n0 2 9\n1 2 9"),
      "legal");
  EXPECT_EQ(verdict("u[2] in 2..3\nv[2] in 1..2\ntree u, v", "2 3\n1 1"), "legal");
  EXPECT_EQ(verdict("p[i in 2..3] in 1..i - 1\ntree p", "1 2"), "legal");
}

TEST(Graph, ChecksEachFlag) {
  EXPECT_EQ(on_edges("graph u, v", "1 1\n1 1"), "legal");
  EXPECT_EQ(on_edges("graph u, v: simple", "2 2"),
            "1:1: the edge 2 2 is a loop, which breaks 'graph u, v: simple'");
  EXPECT_EQ(on_edges("graph u, v: simple", "1 2\n2 1"),
            "2:1: the edge 2 1 appears again, which breaks 'graph u, v: simple'");
  EXPECT_EQ(on_edges("graph u, v: simple, directed", "1 2\n2 1"), "legal");
  EXPECT_EQ(on_edges("graph u, v: connected", "1 2\n2 1\n3 4"),
            "3:1: no path joins 1 and 3, which breaks 'graph u, v: connected'");
  EXPECT_EQ(on_edges("graph u, v: directed acyclic", "1 2\n2 3\n1 3"), "legal");
  EXPECT_EQ(on_edges("graph u, v: acyclic", "1 2\n2 3\n1 3"),
            "3:1: the edge 1 3 closes a cycle, which breaks 'graph u, v: acyclic'");
}

TEST(Graph, NeedsNoMemoryForUntouchedVertices) {
  EXPECT_EQ(
      verdict("repeat 2:\n  u, v in 1..1e18\ngraph u, v: directed acyclic",
              "5 999999999999\n999999999999 5"),
      "2:1: the edge 999999999999 5 closes a cycle, which breaks 'graph u, v: directed acyclic'");
}

TEST(Require, TestsEveryRoundAndEveryValue) {
  EXPECT_EQ(on_edges("require u != v", "1 1\n1 2"),
            "1:3: u is 1 and v is 1, which breaks 'require u != v'");
  EXPECT_EQ(on_edges("require 1 < u <= v and not (v % 2 == 1 or u > 3)", "2 2\n3 4"), "legal");
  EXPECT_EQ(verdict("a[2], b[2] in 1..9\nrequire a[i] <= b[i]", "5 1 4 9"),
            "1:5: a is 5 and b is 4, which breaks 'require a[i] <= b[i]'");
  EXPECT_EQ(verdict("g[i in 1..2][j in 1..2] in 0..1\nrequire i != j or g == 0", "0 1\n1 1"),
            "2:3: i is 2 and j is 2 and g is 1, which breaks 'require i != j or g == 0'");
  EXPECT_EQ(verdict("repeat 2: x in 1..9\nk in 1..9\nrequire x < k", "7\n1\n5"),
            "1:1: x is 7 and k is 5, which breaks 'require x < k'");
  EXPECT_EQ(verdict("c in \"LR\", x in 0..1\nrequire c == \"L\" || x > 0", "L 0"), "legal");
}

TEST(Require, StandsBehindAnArrayThatBoundsAnother) {
  const std::string capped = "n in 1..5\na[n] in 1..n\nb[n] in 0..a";
  EXPECT_EQ(verdict(capped, "2\n2 1\n2 0"), "legal");
  EXPECT_EQ(verdict(capped, "2\n2 1\n2 2"), "3:3: a is 1 and b is 2, which breaks 'b[n] in 0..a'");
  const std::string window = "a[2] in 1..9\nb[i in 1..2] in a[i] + 1..a[i] + i";
  EXPECT_EQ(verdict(window, "9 1\n10 3"), "legal");
  EXPECT_EQ(verdict(window, "5 5\n6 5"),
            "2:3: a is 5 and b is 5, which breaks 'b[i in 1..2] in a[i] + 1..a[i] + i'");
}

TEST(Require, ComputesBeyondSixtyFourBitsAndStopsEarly) {
  EXPECT_EQ(
      verdict("a, b in 0..1e18\nrequire a * b > 1e18", "1000000000000000000 1000000000000000000"),
      "legal");
  EXPECT_EQ(verdict("a, b in 0..9\nrequire b == 0 or a % b == 0", "5 0"), "legal");
}

TEST(Scope, IndentationChoosesBetweenOneTestAndAll) {
  const std::string tests = "repeat 2:\n  a[2] in 1..4\n";
  EXPECT_EQ(verdict(tests + "  distinct a", "1 2\n2 1"), "legal");
  EXPECT_EQ(verdict(tests + "distinct a", "1 2\n2 1"),
            "2:1: a is 2 again, which breaks 'distinct a'");
}

TEST(Scope, AConstraintMovesToTheOnlyBlockWhereItMakesSense) {
  EXPECT_EQ(on_edges("  sum u <= 3", "2 1\n2 1"), "2:1: the sum is 4, which breaks 'sum u <= 3'");
  EXPECT_EQ(on_edges("  tree u, v", "1 2\n2 3\n3 4"), "legal");
  EXPECT_EQ(verdict("repeat 2:\n  k in 1..9, a[2] in 1..9\nsum a == k", "3 1 2\n5 4 1"), "legal");
  EXPECT_EQ(
      verdict("repeat 2:\n  n in 1..9\n  repeat n - 1: a, b in 1..n\ntree a, b", "2\n1 2\n2\n1 2"),
      "legal");
  EXPECT_EQ(verdict("sum n <= 3\nrepeat 2: n in 1..3", "2\n2"),
            "2:1: the sum is 4, which breaks 'sum n <= 3'");
}

TEST(Scope, AReusedNameMeansItsLatestField) {
  EXPECT_EQ(verdict("repeat 1: a, b in 1..2\ntree a, b\nrepeat 2: a, b in 1..2\nrequire a == b",
                    "1 2\n1 1\n2 2"),
            "legal");
}

}  // namespace refute::format
