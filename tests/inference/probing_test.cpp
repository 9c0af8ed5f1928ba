// The validators here are formats or functions, and each answer moves a clock.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>
#include <numeric>
#include <sstream>

#include "format/input.h"
#include "format/parser.h"
#include "inference/probing/find_bound.h"
#include "inference/probing/probe.h"

namespace refute::inference {
namespace {

using format::Value;
using testing::HasSubstr;
using testing::Not;
using Accepts = std::function<bool(std::string_view)>;
using Texts = std::vector<std::string>;

Accepts validator_of(const std::string& source) {
  return [truth = format::parse(source)](std::string_view input) {
    return std::holds_alternative<format::Input>(format::read(truth, input));
  };
}

ProbedFormat probe_within(double answers, const Accepts& accepts, const Texts& examples,
                          std::vector<Value> literals = {}) {
  const auto counting = [&](std::string_view input) {
    --answers;
    return accepts(input);
  };
  return probe(examples, {counting, std::move(literals), [&] { return answers; }});
}

std::string probed_source(const Accepts& accepts, const Texts& examples,
                          std::vector<Value> literals = {}) {
  const ProbedFormat probed = probe_within(1e9, accepts, examples, std::move(literals));
  EXPECT_FALSE(probed.ran_out_of_time);
  return probed.source.value_or("none: " + probed.why_not);
}

void expect_found(const std::string& truth, const Texts& examples) {
  EXPECT_EQ(probed_source(validator_of(truth), examples), truth);
}

const Texts kArrays = {"3\n1 5 6\n", "5\n2 4 7 8 9\n"};

TEST(FindBound, IsExactInEitherDirection) {
  for (const Value truth : {7, 100, 4321, 65535, 1'000'000'007}) {
    const auto is_legal = [&](Value value, probing::Effort) { return std::abs(value) <= truth; };
    for (const Value sign : {-1, 1}) {
      const auto bound =
          probing::find_bound({3, sign * 1'000'000'000'000, 1, {50}, false, is_legal});
      EXPECT_EQ(bound.value, sign * truth);
      EXPECT_FALSE(bound.is_open);
    }
  }
}

TEST(Probing, FindsBoundsAndDropsWhatHeldByChance) {
  expect_found("n in 1..3000\na[n] in -777..1e9\n", kArrays);
}

TEST(Probing, KeepsTheRulesThatAreDemanded) {
  expect_found("n in 2..500\na[n] in 1..1e6\nsorted a: strictly\n", kArrays);
  expect_found("n in 1..500\na[n] in 1..n\ndistinct a\n", {"3\n2 3 1\n", "5\n5 1 4 2 3\n"});
  expect_found("x in 2..1e4 step 2\n", {"4\n", "10\n"});
}

TEST(Probing, TellsATreeFromAGraph) {
  expect_found("n in 2..2000\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n",
               {"3\n1 2\n2 3\n", "5\n1 2\n3 1\n4 3\n3 5\n"});
  EXPECT_THAT(
      probed_source(validator_of("n in 2..300, m in 1..1000\nrepeat m:\n  u, v in 1..n\n"
                                 "graph u, v: simple\n"),
                    {"3 2\n1 2\n2 3\n", "5 6\n1 2\n3 1\n4 3\n3 5\n2 5\n4 1\n"}),
      testing::AllOf(HasSubstr("n in 2..300, m in 1..1000\n"), HasSubstr("graph u, v: simple\n")));
}

TEST(Probing, FindsALimitThatTestsShare) {
  expect_found("t in 1..100\nrepeat t:\n  n in 1..2000\n  a[n] in 1..50\nsum n <= 2000\n",
               {"2\n3\n1 5 6\n2\n4 4\n", "3\n1\n7\n4\n9 2 7 4\n2\n3 1\n"});
}

TEST(Probing, LetsReferencesFollowTheirCount) {
  expect_found(
      "n in 1..900, m in 1..700\na[n] in 1..99\nrepeat m:\n  x in 1..n, y in 1..n, z in 1..n\n",
      {"3 2\n11 50 6\n1 2 3\n2 3 1\n", "5 3\n9 20 7 4 8\n1 5 2\n2 2 4\n3 4 3\n"});
}

TEST(Probing, PassesARuleThatOnlyLargeInputsHave) {
  EXPECT_THAT(probed_source(validator_of("n in 1..5000, k in 1..100\na[n] in 1..9\n"
                                         "require n <= 2500 or k == 1\n"),
                            {"3 7\n1 5 6\n", "5 2\n9 2 7 4 8\n"}, {100, 5000}),
              HasSubstr("n in 1..5000"));
}

TEST(Probing, WidensAnAlphabetAndALength) {
  expect_found("s[1..300] in \"a\"..\"z\"\n", {"abca\n", "hello\n"});
}

TEST(Probing, ReadsALineOfWordsAndNumbers) {
  EXPECT_THAT(probed_source(validator_of("s[1..70] in \"a\"..\"z\" \"0\"..\"9\" \" \"\n"),
                            {"room 12 is free\n", "7 dwarfs\n", "room x\n"}),
              HasSubstr("s[1..70]"));
}

TEST(Probing, FindsWhereAMarkMayStand) {
  const std::string source =
      probed_source(validator_of("s[3..60] in \"a\"..\"z\" \"*\"\nexactly 1 \"*\" in s\n"
                                 "require s[1] != \"*\" and s[len(s)] != \"*\"\n"),
                    {"abcdefgh*ijk\n", "x*yz\n"});
  EXPECT_THAT(source, HasSubstr("s[3..60]"));
  EXPECT_THAT(source, Not(HasSubstr("# guess")));
}

TEST(Probing, MakesRoomForManyDistinctStrings) {
  EXPECT_THAT(probed_source(validator_of("n in 1..1500\nrepeat n:\n  s[1..8] in \"abc\"\n"
                                         "distinct s\n"),
                            {"2\nab\ncab\n", "3\nbb\na\nabcc\n"}),
              HasSubstr("n in 1..1500\n"));
}

TEST(Probing, FindsTheDigitsOfALongInteger) {
  expect_found("x in 1..10^300\n", {"12345678901234567890123\n", "7\n"});
  EXPECT_EQ(probed_source(validator_of("x in 1..10^80 - 1\n"), {"12\n", "7\n"}, {80}),
            "x in 1..10^80 - 1\n");
}

TEST(Probing, TakesTheEndOfATypeForABoundOnlyIfTheSourceNamesIt) {
  const Accepts reads_an_int = validator_of("x in -2147483648..2147483647\n");
  EXPECT_THAT(probed_source(reads_an_int, {"4\n", "9\n"}),
              testing::StartsWith("x in 4..9\n# guess: no upper bound"));
  EXPECT_EQ(probed_source(reads_an_int, {"4\n", "9\n"}, {2147483647}),
            "x in -2147483648..2147483647\n");
}

TEST(Probing, OwnsUpToARuleThatItCannotState) {
  const Accepts array = validator_of("n in 1..200\na[n] in 1..1000\n");
  const Accepts sum_of_threes = [&](std::string_view input) {
    std::istringstream numbers{std::string(input.substr(input.find('\n') + 1))};
    using Numbers = std::istream_iterator<Value>;
    return array(input) && std::accumulate(Numbers(numbers), Numbers(), Value{0}) % 3 == 0;
  };
  const std::string source = probed_source(sum_of_threes, kArrays, {3, 200, 1000});
  EXPECT_THAT(source, HasSubstr("# guess: the validator has a rule that was not found"));
  for (const std::string& example : kArrays) EXPECT_TRUE(validator_of(source)(example));
}

TEST(Probing, DoubtsASizeThatTheSourceDoesNotName) {
  const Accepts accepts = validator_of("n in 1..137\na[n] in 1..9\n");
  const std::string doubt(kLargerMayBeLegal);
  EXPECT_THAT(probed_source(accepts, kArrays, {9, 5000}), HasSubstr(doubt));
  EXPECT_THAT(probed_source(accepts, kArrays, {9, 138}), Not(HasSubstr(doubt)));
}

TEST(Probing, SaysWhyThereIsNoFormat) {
  EXPECT_EQ(probed_source([](std::string_view) { return true; }, kArrays),
            "none: it accepts any text");
  EXPECT_EQ(probed_source([](std::string_view) { return false; }, kArrays),
            "none: there is no example that it accepts");
}

TEST(Probing, KeepsWhatItHasWhenTheTimeRunsOut) {
  const Accepts accepts = validator_of("n in 1..3000\na[n] in -777..1e9\n");
  const ProbedFormat probed = probe_within(120, accepts, kArrays);
  EXPECT_TRUE(probed.ran_out_of_time);
  ASSERT_TRUE(probed.source);
  EXPECT_THAT(*probed.source, HasSubstr(std::string(kLargerMayBeLegal)));
  for (const std::string& example : kArrays) EXPECT_TRUE(validator_of(*probed.source)(example));
}

}  // namespace
}  // namespace refute::inference
