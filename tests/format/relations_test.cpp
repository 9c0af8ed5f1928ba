#include <gtest/gtest.h>

#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

const std::string kRow = "n in 1..9\na[n] in 0..9\n";
const std::string kSquare = "n in 1..9\nd[n][n] in 0..9\n";
const std::string kIntervals = "n in 1..9\nrepeat n:\n  l in 0..9, r in l..9\n";

TEST(Relations, PickOneValue) {
  const std::string corners =
      "h, w in 1..9\ng[h][w] in \"#.\"\nrequire g[1][1] == \".\" and g[h][w] == \".\"";
  EXPECT_EQ(verdict(corners, "2 3\n.##\n##.\n"), "legal");
  EXPECT_EQ(verdict(corners, "2 3\n.##\n#.#\n"),
            "3:3: h is 2 and w is 3 and g[2][3] is \"#\", which breaks 'require g[1][1] == \".\" "
            "and g[h][w] == \".\"'");
  const std::string last = "s[1..9] in \"01\"\nrequire s[len(s)] == \"1\"";
  EXPECT_EQ(verdict(last, "001\n"), "legal");
  EXPECT_EQ(verdict(last, "110\n"),
            "1:3: len(s) is 3 and s[3] is \"0\", which breaks 'require s[len(s)] == \"1\"'");
}

TEST(Relations, FollowDeclaredPositions) {
  const std::string source = "n in 1..9\na[i in 0..n - 1] in 0..9\nrequire a[0] == 7";
  EXPECT_EQ(verdict(source, "2\n7 1\n"), "legal");
  EXPECT_EQ(verdict(source, "2\n1 7\n"), "2:1: a[0] is 1, which breaks 'require a[0] == 7'");
}

TEST(Relations, PickByALaterValueInEachQuery) {
  const std::string source = kRow + "repeat 2:\n  k in 1..n, j in 0..a[k]";
  EXPECT_EQ(verdict(source, "2\n3 5\n1 3\n2 5\n"), "legal");
  EXPECT_EQ(verdict(source, "2\n3 5\n2 4\n1 4\n"),
            "4:3: j is 4 and k is 1 and a[1] is 3, which breaks 'j in 0..a[k]'");
  const std::string cell = "g[2][2] in \"#.\"\n(r, c) in g\nrequire g[r][c] == \".\"";
  EXPECT_EQ(verdict(cell, "#.\n##\n1 2\n"), "legal");
  EXPECT_NE(verdict(cell, "#.\n##\n2 1\n"), "legal");
}

TEST(Relations, AreTestedWhereverAllElementsExist) {
  EXPECT_EQ(verdict(kRow + "require a[i] != a[i + 1]", "1\n4\n"), "legal");
  EXPECT_EQ(verdict(kRow + "require a[i] != a[i + 1]", "3\n1 2 2\n"),
            "2:5: a[2] is 2 and a[3] is 2, which breaks 'require a[i] != a[i + 1]'");
  EXPECT_NE(verdict(kRow + "require a[i + 1] != a[i + 2]", "3\n1 1 2\n"), "legal");
  EXPECT_NE(verdict(kRow + "require a[i] == a[n + 1 - i]", "3\n1 1 2\n"), "legal");
  EXPECT_NE(verdict(kRow + "require a[i] != a[i % n + 1]", "3\n1 2 1\n"), "legal");
  EXPECT_EQ(verdict(kRow + "require a[2 * i] == 0", "5\n1 0 1 0 1\n"), "legal");
  EXPECT_NE(verdict(kRow + "require a[2 * i] == 0", "4\n1 0 1 1\n"), "legal");
  EXPECT_NE(verdict(kRow + "require a[2] == 0 and a[1] == 0", "1\n1\n"), "legal");
}

TEST(Relations, IndexTheRoundsOfARepeat) {
  EXPECT_EQ(verdict(kIntervals + "require r[i] < l[i + 1]", "2\n1 2\n3 3\n"), "legal");
  EXPECT_EQ(verdict(kIntervals + "  require r[i] < l[i + 1]", "2\n1 3\n3 3\n"),
            "3:1: r[1] is 3 and l[2] is 3, which breaks 'require r[i] < l[i + 1]'");
  EXPECT_NE(verdict(kIntervals + "require l[1] == 0", "2\n1 2\n0 3\n"), "legal");
  const std::string rows = "n in 1..9\nrepeat n:\n  s[n] in \"01\"\nsymmetric s";
  EXPECT_EQ(verdict(rows, "2\n01\n10\n"), "legal");
  EXPECT_NE(verdict(rows, "2\n01\n00\n"), "legal");
}

TEST(Relations, HoldInEachTestApart) {
  const std::string source = "repeat 2:\n  n in 1..9\n  a[n] in 0..9\nrequire a[i] != a[i + 1]";
  EXPECT_EQ(verdict(source, "2\n1 2\n2\n2 1\n"), "legal");
  EXPECT_NE(verdict(source, "2\n1 2\n2\n1 1\n"), "legal");
}

TEST(Relations, StateSymmetryAndADiagonal) {
  EXPECT_EQ(verdict(kSquare + "symmetric d", "2\n1 2\n3 1\n"),
            "3:1: d[1][2] is 2 and d[2][1] is 3, which breaks 'symmetric d'");
  EXPECT_EQ(verdict(kSquare + "require d[i][i] == 0", "2\n0 2\n3 0\n"), "legal");
  EXPECT_EQ(verdict(kSquare + "require i == j or d[i][j] != d[j][i]", "2\n0 2\n3 0\n"), "legal");
  EXPECT_EQ(verdict("symmetric in 1..3, count in 1..3\nrequire count < symmetric", "2 1\n"),
            "legal");
}

TEST(Relations, SumUpManyValues) {
  EXPECT_EQ(verdict(kRow + "x in max(a)..9", "2\n7 1\n6\n"),
            "3:1: max(a) is 7 and x is 6, which breaks 'x in max(a)..9'");
  EXPECT_EQ(verdict(kRow + "require gcd(a) == 1", "2\n6 4\n"),
            "2:3: gcd(a) is 2, which breaks 'require gcd(a) == 1'");
  EXPECT_EQ(verdict(kRow + "k in 1..sum(a)", "2\n6 4\n10\n"), "legal");
  EXPECT_NE(verdict(kRow + "k in 1..sum(a)", "2\n6 4\n11\n"), "legal");
  EXPECT_EQ(verdict(kRow + "require count(a, max(a)) == 1", "3\n1 1 2\n"), "legal");
  EXPECT_NE(verdict(kRow + "require count(a, max(a)) == 1", "3\n2 1 2\n"), "legal");
  EXPECT_EQ(verdict(kIntervals + "k in min(l)..max(r)", "2\n3 4\n2 7\n7\n"), "legal");
  EXPECT_NE(verdict(kIntervals + "k in min(l)..max(r)", "2\n3 4\n2 7\n1\n"), "legal");
  EXPECT_NE(verdict("x, y in 1..9\nrequire gcd(x, y) == 1", "6 9\n"), "legal");
}

TEST(Relations, CountDifferentValues) {
  EXPECT_EQ(verdict(kRow + "require distinct(a) >= 2", "2\n7 1\n"), "legal");
  EXPECT_EQ(verdict(kRow + "require distinct(a) >= 2", "2\n7 7\n"),
            "2:3: distinct(a) is 1, which breaks 'require distinct(a) >= 2'");
}

TEST(Relations, GiveALength) {
  const std::string rounds = kRow + "repeat sum(a):\n  x in 1..9\nk in 1..9";
  EXPECT_EQ(verdict(rounds, "2\n1 2\n5\n5\n5\n7\n"), "legal");
  EXPECT_EQ(verdict(rounds, "2\n1 2\n5\n5\n7\n"), "5:2: expected k, found the end of the input");
  EXPECT_EQ(verdict(kRow + "b[max(a) + 1] in 1..9", "2\n1 2\n5 5 5\n"), "legal");
  EXPECT_NE(verdict(kRow + "b[max(a) + 1] in 1..9", "2\n1 2\n5 5\n"), "legal");
  EXPECT_EQ(verdict(kRow + "repeat i in 1..n:\n  b[a[i]] in 1..9", "2\n1 2\n5\n5 5\n"), "legal");
  EXPECT_NE(verdict(kRow + "repeat i in 1..n:\n  b[a[i]] in 1..9", "2\n1 2\n5 5\n5\n"), "legal");
}

TEST(Relations, LeaveASubscriptThatMeansEachValue) {
  EXPECT_TRUE(parse(kRow + "b[n] in 0..a[i]\nrequire a[i] != b[i]").relations.empty());
  EXPECT_NE(verdict("repeat i in 1..1:\n  a[2] in 0..9\n  require a[i] > 0", "1 0\n"), "legal");
}

TEST(Relations, ExplainLikelySlips) {
  EXPECT_EQ(complaint(kRow + "require a[0] == 1"),
            "3:9: there is no such value; the positions of 'a' are 1..9");
  EXPECT_EQ(complaint(kSquare + "require d[1] == 1"),
            "3:9: 'd' is a grid, so one of its values is d[i][j]");
  EXPECT_EQ(complaint(kRow + "require a[1][2] == 1"), "3:9: 'a' takes fewer subscripts");
  EXPECT_EQ(complaint(kRow + "require max(n) == 1"),
            "3:9: 'n' is a single value, not an array or a value of a repeat");
  EXPECT_EQ(complaint(kRow + "require count(a) == 1"),
            "3:9: count takes a name and a value, as in count(a, 0)");
  EXPECT_EQ(complaint(kRow + "repeat n:\n  x in 0..a[i]"),
            "4:13: unknown name 'i'; to number the rounds, write 'repeat i in 1..n:'");
  EXPECT_EQ(complaint(kRow + "symmetric a"), "3:1: 'a' is not a grid, such as a[n][n]");
  EXPECT_EQ(complaint("a[1..1e5] in 0..9\nrequire i == j or a[i] != a[j]"),
            "2:1: this would be tested over 30000000 times in one input; compare neighbours, or "
            "use 'distinct', 'sorted', min, max or count");
  EXPECT_EQ(complaint("a[99] in 0..1e18\nrequire sum(a) % 2 == 0"),
            "2:9: this may not fit in 64 bits, so it can only be limited, as in 'sum a <= 1e18'");
}

}  // namespace
}  // namespace refute::format
