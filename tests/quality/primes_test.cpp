#include <gtest/gtest.h>

#include <set>

#include "tests/format/outcomes.h"
#include "tests/generators/samples.h"
#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

bool are_prime(const Values& values) {
  return std::ranges::all_of(values, [](Value value) {
    for (Value d = 2; d * d <= value; ++d) {
      if (value % d == 0) return false;
    }
    return value >= 2;
  });
}

TEST(Prime, NamesAValueThatIsNot) {
  EXPECT_EQ(format::verdict("a[3] in 1..99\nprime a\n", "2 91 7\n"),
            "1:3: a is 91, which breaks 'prime a'");
  EXPECT_EQ(format::verdict("p, q in 1..99\nprime p, q\n", "2 1\n"),
            "1:3: q is 1, which breaks 'prime p, q'");
  EXPECT_EQ(format::verdict("prime in 1..9\n", "4\n"), "legal");
}

TEST(Prime, IsRefusedWhereItCannotBeMet) {
  for (const char* source : {"p in 24..28\nprime p\n", "p in 0.0..9.0\nprime p\n",
                             "p in \"23\"\nprime p\n", "p[5] in 1..10\nprime p\ndistinct p\n"}) {
    EXPECT_NE(format::refusal([&] { generators::Subject{source}; }).find('^'), std::string::npos)
        << source;
  }
}

TEST(Prime, HoldsInFreshWorstAndMutatedInputs) {
  for (const char* source : {"p in 2..1e6\nprime p\n", "n in 1..1000\np[n] in 1..1e6\nprime p\n",
                             "n in 1..1000\np[n] in 1..100\nprime p\ndistinct p\nsorted p\n",
                             "n in 1..1000\nrepeat n:\n  k in 1..1000, p in k..2 * k\nprime p\n",
                             "n in 1..1000\np[n] in 1..1e6\nprime p\nsum p <= 1e4\n",
                             "p in 1..1000\na[p] in 0..p - 1\nprime p\n"}) {
    SCOPED_TRACE(source);
    const generators::Subject subject(source);
    auto samples = subject.fresh(60);
    for (const auto& more :
         {subject.worst(12, 1000), subject.neighbours(samples[0], samples[1], 40, {})})
      samples.insert(samples.end(), more.begin(), more.end());
    std::set<Value> seen;
    for (const auto& sample : samples) {
      EXPECT_TRUE(are_prime(sample["p"])) << sample.text();
      seen.insert(sample["p"].begin(), sample["p"].end());
    }
    EXPECT_GE(seen.size(), 5U);
  }
}

TEST(Prime, FillsADistinctArrayWithAllThereAre) {
  const generators::Subject subject("n in 1..1e5\np[n] in 1..1e4\nprime p\ndistinct p\n");
  EXPECT_EQ(subject.worst(1, generators::kFullSize)[0].one("n"), 1229);
}

TEST(Prime, ShrinksToTheLeastFailingPrimes) {
  const std::pair<Subject, std::string> faults[] = {
      {{"threshold", "p in 2..1e9\nprime p\n", 1,
        [](const Fields& in) { return in.one("p") > 1000; }},
       "1009\n"},
      {{"remainder", "p in 2..1e6\nprime p\n", 1,
        [](const Fields& in) { return in.one("p") % 4 == 1; }},
       "5\n"},
      {{"distinct", "n in 1..100\np[n] in 2..1e6\nprime p\ndistinct p\n", 5,
        [](const Fields& in) { return are_prime(in["p"]) && in.one("n") >= 4; }},
       "4\n2 3 5 7\n"}};
  for (const auto& [subject, minimum] : faults) {
    int reached = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed)
      reached += find_and_shrink(subject, seed).value_or(Outcome{}).text == minimum ? 1 : 0;
    EXPECT_GE(reached, 19) << subject.name;
  }
}

}  // namespace
}  // namespace refute::quality
