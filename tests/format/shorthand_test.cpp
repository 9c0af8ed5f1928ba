#include <gtest/gtest.h>

#include "format/bounds.h"
#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

void expect_same_fields(const std::string& typed, const std::string& plain) {
  SCOPED_TRACE(typed);
  const Format left = parse(typed);
  const Format right = parse(plain);
  ASSERT_EQ(left.fields.size(), right.fields.size());
  for (FieldId id = 0; id < left.fields.size(); ++id) {
    EXPECT_EQ(left.fields[id].name, right.fields[id].name);
    EXPECT_EQ(left.fields[id].role, right.fields[id].role);
    EXPECT_EQ(left.fields[id].alphabet, right.fields[id].alphabet);
    EXPECT_TRUE(same_expression(left.fields[id].low, right.fields[id].low));
    EXPECT_TRUE(same_expression(left.fields[id].high, right.fields[id].high));
  }
}

}  // namespace

TEST(Shorthand, AnInequalityDeclaresTheNamesBetweenItsBounds) {
  expect_same_fields("1 <= n <= 2e5, 0 <= k < n", "n in 1..2e5, k in 0..n - 1");
  expect_same_fields("1<=n<=5\n1 <= a[n] <= 1e9", "n in 1..5\na[n] in 1..1e9");
  expect_same_fields("1 <= n <= 5, 1 <= x, y <= n, n <= z <= 9",
                     "n in 1..5, x, y in 1..n, z in n..9");
  expect_same_fields("n in 2..5\nrepeat n: 1 <= u < v <= n",
                     "n in 2..5\nrepeat n: u in 1..n, v in u + 1..n");
  expect_same_fields("1 <= a, b <= c <= min(7, 9)", "a, b in 1..7, c in max(a, b)..7");
  expect_same_fields("9 > r >= l > 0", "r in 1..8, l in 1..r");
  expect_same_fields("0 < p < 1.00", "p in 0.01..0.99");
  expect_same_fields("n in 1..5, (n + 1) / 2 <= k <= n", "n in 1..5, k in (n + 1) / 2..n");
  expect_same_fields("| 1, 1 <= x <= 5\n| \"q\"", "| 1, x in 1..5\n| \"q\"");
  EXPECT_EQ(verdict("1 <= n <= 5, 0 <= k < n", "4 4"), "1:3: k is 4, above its upper bound 3");
  EXPECT_EQ(verdict("1 <= l[2] < r[2] <= 9", "1 2 2 3"), "legal");
  EXPECT_NE(verdict("1 <= l[2] < r[2] <= 9", "1 3 2 3"), "legal");
}

TEST(Shorthand, TypesetSymbolsMeanTheirAsciiForms) {
  expect_same_fields("1 ≤ n ≤ 2×10^5, x in –5…5", "n in 1..2e5, x in -5..5");
  expect_same_fields("1\u2009≤\u2009n\u2009⩽\u2009200\u2009000", "n in 1..2e5");
  expect_same_fields("n ∈ 1…2⋅10⁵, k in −10¹⁸…n², e in 10⁻²..1",
                     "n in 1..2e5, k in -1e18..n^2, e in 0.01..1");
  expect_same_fields(R"($1 \le n \leq 2 \cdot 10^{5}$)", "n in 1..2e5");
  EXPECT_EQ(verdict("x² in 1..3, y in 1..x²", "2 2"), "legal");
}

TEST(Shorthand, SuppliesQuotesAndThePosition) {
  expect_same_fields("s[1..1e6] in a..z", R"(s[1..1e6] in "a".."z")");
  expect_same_fields("s[3] in A..C, a..c 0..1, n in 1..2", R"(s[3] in "ABCabc01", n in 1..2)");
  expect_same_fields("n in 2..9\ne[2..n] in 1..i-1", "n in 2..9\ne[i in 2..n] in 1..i - 1");
  expect_same_fields("n in 2..9\n1 <= e[2..n] < i", "n in 2..9\ne[i in 2..n] in 1..i - 1");
  EXPECT_EQ(verdict("a, z in 1..9, x in a..z", "2 4 3"), "legal");
  EXPECT_EQ(verdict("repeat i in 2..2: e[1..3] in 1..i", "2 2"), "legal");
}

TEST(Shorthand, ShowsTheRightLineForASlip) {
  EXPECT_EQ(complaint("1 <= a >= 5"),
            "1:3: the signs of a chain all point one way, as in '1 <= l < r <= n'");
  EXPECT_EQ(complaint("n in 1..5, 1 <= k <= n <= 5"),
            "1:24: a chain has one bound at each end and only new names between, as in "
            "'1 <= l <= r <= n'");
  EXPECT_EQ(complaint("1 <= |s| <= 5"),
            "1:3: declare a string as in 's[1..100] in \"a\"..\"z\"', or a number as in "
            "'-9 <= x <= 9'");
  EXPECT_EQ(complaint("1 <= a[i] <= 5"), "1:8: the brackets hold the length, as in 'a[n]'");
  EXPECT_EQ(complaint("x in a..b"), "1:6: unknown name 'a'; declare it before it is used");
  EXPECT_EQ(complaint("d[3] in \"01\"\nno leading zeros"),
            "2:4: a number never has leading zeros; for a string, add the line "
            "'require d[1] != \"0\"'");
  EXPECT_EQ(complaint("simple polygon"),
            "1:1: name the coordinates of the corners, as in 'polygon x, y: simple'");
}

}  // namespace refute::format
