#include "driver/campaign/search/reference_pace.h"

#include <cmath>

#include "driver/campaign/shrinking/failure_shrinker.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

class ReferencePaceTest : public Owners {
 protected:
  // Of a reference whose seconds depend on k alone.
  ReferencePace pace_of(const std::function<double(double)>& seconds_at) {
    use_reference(fake_program([this, seconds_at](const runner::Request& request) {
      const double k = std::stod(std::string(request.input));
      largest_asked = std::max(largest_asked, k);
      runner::RunResult result = kDoubles(request);
      result.cpu_seconds = seconds_at(k);
      return result.cpu_seconds > request.limits.cpu_seconds ? times_out() : result;
    }));
    return measure_pace(oracle, makers, 1, budget.at_most(10));
  }

  // Returns the largest k that came with an answer.
  static long long lift(ReferencePace& pace) {
    long long largest = 0;
    while (const std::optional<NewCase> made = pace.ceiling_ladder->climb(pace, 3)) {
      const long long k = std::stoll(made->test.input);
      EXPECT_EQ(made->test.expected, case_of(k).expected);
      largest = std::max(largest, k);
    }
    return largest;
  }

  double largest_asked = 0;
  std::vector<UserGenerator> no_generators;
  const Legality legality{{.format = format::parse("k in 1..1e12, x in 1..1e9\n")}};
  Formats formats{legality, {no_generators}, budget, workers, log};
  const SharedFormat working = formats.for_search();
  const CaseMakers makers{legality, *working};
};

TEST_F(ReferencePaceTest, AQuickReferenceHasNoCeilings) {
  const ReferencePace pace = pace_of([](double) { return 0.001; });
  EXPECT_TRUE(pace.quick_ceilings.empty());
  EXPECT_EQ(pace.ceiling_ladder, nullptr);
}

TEST_F(ReferencePaceTest, OnlyTheSlowValueHasACeilingWhichIsLiftedAsFarAsIsAnswered) {
  ReferencePace pace = pace_of([](double k) { return k * 1e-8; });
  ASSERT_THAT(pace.quick_ceilings, testing::ElementsAre(testing::Le(500'000), kNoCeiling));
  const long long largest = lift(pace);
  EXPECT_THAT(pace.ceilings, testing::ElementsAre(largest, kNoCeiling));
  EXPECT_GT(largest, 7'000'000);
  EXPECT_LE(largest, 30'000'000);
}

TEST_F(ReferencePaceTest, TheFormatsOwnBoundIsWorthWaitingFor) {
  ReferencePace pace = pace_of([](double k) { return std::sqrt(k) * 1e-6; });
  ASSERT_FALSE(pace.ceilings.empty());
  EXPECT_EQ(lift(pace), 1'000'000'000'000);
  EXPECT_TRUE(pace.ceilings.empty());
}

TEST_F(ReferencePaceTest, ACeilingIsNotLiftedWhereTheTimeMayBeExponential) {
  ReferencePace pace = pace_of([](double k) { return std::exp2(std::min(k, 99.0)) * 1e-9; });
  ASSERT_NE(pace.ceiling_ladder, nullptr);
  largest_asked = 0;
  lift(pace);
  EXPECT_LT(largest_asked, 32);
  EXPECT_EQ(pace.ceilings, pace.quick_ceilings);
}

TEST_F(ReferencePaceTest, AReferenceThatIsSlowButAnswersEveryValueKeepsThemAll) {
  const ReferencePace pace = pace_of([](double k) { return std::sqrt(k) * 5e-8; });
  EXPECT_FALSE(pace.quick_ceilings.empty());
  EXPECT_TRUE(pace.ceilings.empty());
}

}  // namespace refute::campaign
