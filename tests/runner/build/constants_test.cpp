#include <gmock/gmock.h>

#include "runner/literals.h"

namespace refute::runner {
namespace {

TEST(IntegerConstants, AreWholeExpressions) {
  using testing::ElementsAre;
  EXPECT_THAT(integer_constants("const int M = 1e9 + 7, B = 131;"), ElementsAre(131, 1000000007));
  EXPECT_THAT(integer_constants("#define M ((1LL << 61) - 1)\n"),
              ElementsAre((std::int64_t{1} << 61) - 1));
  EXPECT_THAT(integer_constants("long m = (long long)1e9 + 9;"), ElementsAre(1000000009));
  EXPECT_THAT(integer_constants("M = 10 ** 9 + 7\nP = int(1e9) + 9\nQ = 2 * 10**5\n"),
              ElementsAre(200000, 1000000007, 1000000009));
  EXPECT_THAT(integer_constants("h = (h * 31 + c) % 97 + x;"), ElementsAre(31, 97));
  EXPECT_THAT(integer_constants("x = 9e18 * 2; y = 5 +"), ElementsAre(2, 5, 9000000000000000000));
}

TEST(MultipliesWithoutModulus, AsAHashThatWrapsDoes) {
  for (const char* source :
       {"h = h * base + c;", "for (int i = 0; i < n; ++i) p[i + 1] = b * p[i];",
        "for (char c : s) h *= 131, h += c;", "for c in s:\n  h = (h * B + c) & MASK\n"})
    EXPECT_TRUE(multiplies_without_modulus(source)) << source;
  for (const char* source : {"typedef unsigned long long ull;", "h = (h * base + c) % mod;",
                             "x = x * 10 + c - '0';", "area = w * h;", "= *"})
    EXPECT_FALSE(multiplies_without_modulus(source)) << source;
}

TEST(CodeWords, LeaveOutCommentsStringsAndHeaders) {
  EXPECT_THAT(code_words("#include <unordered_map>\nQueue q; // heap\nf(\"set\", 7);"),
              testing::ElementsAre("#", "(", ")", ",", ";", "f", "q", "queue"));
}

}  // namespace
}  // namespace refute::runner
