#include "driver/campaign/growth/growth.h"

#include <cmath>

#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {
namespace {

class GrowthTest : public Owners {
 protected:
  // On a worst case of the format, for a solution whose time depends on the first number.
  Growth growth_with(const std::string& source, const std::function<double(double)>& seconds_for) {
    const WorkingFormat working{format::parse(source)};
    const Solution solution = solution_that([&](const runner::Request& request) {
      EXPECT_TRUE(
          std::holds_alternative<format::Input>(format::read(working.format, request.input)));
      return runner::RunResult{.cpu_seconds = seconds_for(std::stod(std::string(request.input)))};
    });
    const auto input = generators::Generator(working.format)
                           .worst_case(0, rc::Random(1), {.size = generators::kFullSize});
    return GrowthMeter{no_rules, judge}
        .measure(solution, working, input.value_or(format::Input{}), budget.at_most(kUnlimited))
        .value_or(Growth{.summary = "none"});
  }

  const std::string array = "n in 1..2000\na[n] in 1..1e9\n";
};

TEST_F(GrowthTest, NamesThePowerOfTheSize) {
  const Growth quadratic = growth_with(array, [](double n) { return n * n * 2e-7; });
  EXPECT_EQ(quadratic.summary,
            "about quadratic (size^2.0: twice the input takes 4.0 times as long)");
  ASSERT_EQ(quadratic.timings.size(), 10U);
  EXPECT_EQ(quadratic.timings.back().values, 2001U);
  EXPECT_THAT(growth_with(array, [](double n) { return n * std::log(n) * 1e-5; }).summary,
              HasSubstr("about linear"));
  EXPECT_THAT(
      growth_with("n in 1..24\na[n] in 1..9\n", [](double n) { return std::exp2(n / 2 - 12); })
          .summary,
      HasSubstr("perhaps exponential"));
}

TEST_F(GrowthTest, CutsDownEveryListOfAnInputTogether) {
  for (const char* source :
       {"n in 1..900, q in 1..900\na[n] in 1..99\nrepeat q:\n  l in 1..n, r in l..n\n",
        "n in 2..900\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n",
        "n in 2..900, m in n - 1..2000\nrepeat m:\n  u in 1..n, v in 1..n\n"
        "graph u, v: connected simple\n"}) {
    const Growth growth = growth_with(source, [](double n) { return n * n * 1e-6; });
    EXPECT_THAT(growth.summary, HasSubstr("about quadratic")) << source;
  }
}

TEST_F(GrowthTest, ClaimsNothingOfQuickRunsOrOfAnInputOfOneSize) {
  const Growth quick = growth_with(array, [](double n) { return n * 1e-7; });
  EXPECT_EQ(quick.exponent, std::nullopt);
  EXPECT_THAT(quick.summary, HasSubstr("unknown"));
  EXPECT_EQ(growth_with("n in 1..1e9\n", [](double) { return 1; }).summary, "none");
}

}  // namespace
}  // namespace refute::campaign
