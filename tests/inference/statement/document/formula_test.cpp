#include "inference/statement/document/formula.h"

#include <gtest/gtest.h>

namespace refute::document {
namespace {

TEST(PlainSentence, WritesTexAndUnicodeAlike) {
  for (const char* source : {R"($1\le a_{i}\leq2\times10^{5}$)",
                             R"(\(1 \leqq a _ i \le 2 \cdot 10^5\))", "$$$1≤𝑎ᵢ≦2⋅10⁵$$$"}) {
    EXPECT_EQ(plain_sentence(source), "$1 <= a_i <= 2 * 10^5$") << source;
  }
  EXPECT_EQ(plain_sentence("the ﬁrst ﬂoor"), "the first floor");
  EXPECT_EQ(plain_sentence(R"($A_{i, j} \not= 0$, $\lvert S \rvert$)"), "$A_{i,j} != 0$, $|S|$");
  EXPECT_EQ(plain_sentence(R"($\displaystyle\sum_{i=1}^N a_i$)"), "$sum_{i=1}^{N} a_i$");
  EXPECT_EQ(plain_sentence(R"($a_1,a_2,\ldots,a_n$)"), "$a_1, a_2, ..., a_n$");
  EXPECT_EQ(plain_sentence(R"($\texttt{Yes}$ or `a<=b`)"), "`Yes` or `a<=b`");
}

TEST(PlainSentence, BracketsFractionsWhereNeeded) {
  EXPECT_EQ(plain_sentence(R"($\frac{N(N - 1)}{2}$)"), "$N(N-1)/2$");
  EXPECT_EQ(plain_sentence(R"($\dfrac{a+b}{2c}$)"), "$(a+b)/(2c)$");
  EXPECT_EQ(plain_sentence(R"($\frac{1}{2}N$)"), "$1/2 * N$");
  EXPECT_EQ(plain_sentence(R"($\frac n2$)"), "$n/2$");
  EXPECT_EQ(plain_sentence(R"($\frac12$)"), "$1/2$");
  EXPECT_EQ(plain_sentence(R"($\left\lfloor \frac{n}{2} \right\rfloor$)"), "$floor(n/2)$");
}

TEST(PlainSentence, TellsLongNumbersFromLists) {
  EXPECT_EQ(plain_sentence(R"($100\,000$ or 1,000,000 or 200 000)"),
            "$100000$ or 1000000 or 200000");
  EXPECT_EQ(plain_sentence("N ≤ 2,147,483,647"), "N <= 2147483647");
  EXPECT_EQ(plain_sentence("1≤N,M≤100"), "1 <= N, M <= 100");
  EXPECT_EQ(plain_sentence("1≤N≤100,100≤M"), "1 <= N <= 100, 100 <= M");
  EXPECT_EQ(plain_sentence(R"($\{100,200,300\}$)"), "${100, 200, 300}$");
}

}  // namespace
}  // namespace refute::document
