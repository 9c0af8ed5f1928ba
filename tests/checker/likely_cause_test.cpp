#include "checker/likely_cause.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace refute::checker {
namespace {

std::string cause_of(std::string_view expected, std::string_view actual,
                     const Comparison& comparison = {}) {
  return likely_cause(expected, actual, comparison, true).value_or("none");
}

}  // namespace

TEST(WrappedNumber, IsTheSameInASignedType) {
  EXPECT_EQ(wrapped_number("1 -2147483648\n", "1 2147483648\n")->bits, 32);
  EXPECT_TRUE(wrapped_number("705032704", "5000000000")->is_conclusive);
  EXPECT_EQ(wrapped_number("-9223372036854775808", "9223372036854775808")->bits, 64);
}

TEST(WrappedNumber, IsNoExcuseForTheSolutionsOwnFaults) {
  EXPECT_FALSE(wrapped_number("2147483648", "-2147483648"));
  EXPECT_FALSE(wrapped_number("-1", "4294967295")->is_conclusive);
  EXPECT_FALSE(wrapped_number("-1", "9223372036854775807")->is_conclusive);
  EXPECT_FALSE(wrapped_number("0", "1152921504606846976")->is_conclusive);
  EXPECT_FALSE(wrapped_number("-1", "18446744073709551615")->is_conclusive);
  EXPECT_FALSE(wrapped_number("0 5", "4294967296 6"));
  EXPECT_FALSE(wrapped_number("0", "4294967296 6"));
}

TEST(LikelyCause, NamesTheOptionThatWouldAcceptIt) {
  using testing::HasSubstr;
  EXPECT_THAT(cause_of("0.0", "0.000000000"), HasSubstr("--tolerance"));
  EXPECT_THAT(cause_of("0.3333333", "0.33"), HasSubstr("--tolerance"));
  EXPECT_THAT(cause_of("Yes", "YES"), HasSubstr("--ignore-case"));
  EXPECT_THAT(cause_of("2 1", "1 2"), HasSubstr("--checker"));
  EXPECT_THAT(cause_of("DR", "RD"), HasSubstr("--checker"));
  EXPECT_THAT(cause_of("2000000000", "3000000000"), HasSubstr("overflowed"));
}

TEST(LikelyCause, IsSilentOnAPlainWrongAnswer) {
  EXPECT_EQ(cause_of("12", "21"), "none");
  EXPECT_EQ(cause_of("1000000", "1000001"), "none");
  EXPECT_EQ(cause_of("YES", "NO"), "none");
  EXPECT_EQ(cause_of("0.5", "0.7"), "none");
  EXPECT_EQ(cause_of("0.5", "0.501", {.absolute_tolerance = 1e-6}), "none");
}

}  // namespace refute::checker
