#include "support/primes.h"

#include <gtest/gtest.h>

namespace refute {
namespace {

bool has_no_divisor(std::int64_t number) {
  for (std::int64_t d = 2; d * d <= number; ++d) {
    if (number % d == 0) return false;
  }
  return number >= 2;
}

TEST(Primes, AgreeWithTrialDivisionWhereTheMethodChanges) {
  for (const std::int64_t middle : {0L, 1L << 20, 1L << 32}) {
    for (std::int64_t n = middle - 500; n < middle + 500; ++n)
      EXPECT_EQ(is_prime(n), has_no_divisor(n)) << n;
  }
}

TEST(Primes, AreNotStrongPseudoprimes) {
  EXPECT_FALSE(is_prime(3'215'031'751));
  EXPECT_FALSE(is_prime(3'825'123'056'546'413'051));
}

TEST(Primes, AreFoundUpToTheEndsOf64Bits) {
  EXPECT_EQ(greatest_prime_in(INT64_MIN, INT64_MAX), INT64_MAX - 24);
  EXPECT_EQ(least_prime_in(INT64_MIN, INT64_MAX), 2);
  EXPECT_EQ(least_prime_in(INT64_MAX - 23, INT64_MAX), std::nullopt);
  EXPECT_EQ(greatest_prime_in(24, 28), std::nullopt);
}

}  // namespace
}  // namespace refute
