// Where a run costs as much as its input is long, what counts is how many values are run in all.

#include <gtest/gtest.h>

#include <algorithm>

#include "format/parser.h"
#include "shrinker/shrinker.h"

namespace refute::shrinker {
namespace {

constexpr std::size_t kLongCount = 20'000;

struct LongShrink {
  std::size_t values_left = 0;
  double whole_inputs_run = 0;
};

// Two rising arrays, a of even values and b of odd ones, under "n m".
LongShrink shrink_two_arrays(const std::function<bool(const format::Input&)>& fails) {
  const format::Format format =
      format::parse("n, m in 1..2e5\na[n] in 0..1e9\nb[m] in 0..1e9\nsorted a\ndistinct b");
  format::Input input{{{kLongCount}, {kLongCount}, {}, {}}};
  for (std::size_t i = 0; i < 2 * kLongCount; ++i)
    input.columns[2 + i % 2].push_back(static_cast<format::Value>(i));
  LongShrink result;
  const Shrunk shrunk =
      shrink(format, input, {.fails = [&](const format::Input& candidate) {
               result.whole_inputs_run +=
                   static_cast<double>(format::count_values(format, candidate)) / (2 * kLongCount);
               return fails(candidate);
             }});
  result.values_left = format::count_values(format, shrunk.input);
  return result;
}

bool has_value(const format::Input& input, std::size_t field, format::Value value) {
  return std::ranges::count(input.columns[field], value) > 0;
}

TEST(LongInputs, AFewValuesFarApartCostAFewWholeRuns) {
  const LongShrink result = shrink_two_arrays([](const format::Input& input) {
    return has_value(input, 2, 3'000) && has_value(input, 2, 33'000) &&
           has_value(input, 3, 9'001) && has_value(input, 3, 27'001);
  });
  EXPECT_EQ(result.values_left, 6);
  EXPECT_LT(result.whole_inputs_run, 20);
}

TEST(LongInputs, ExtremesAreKeptWithoutRunningAnythingLong) {
  const LongShrink result = shrink_two_arrays([](const format::Input& input) {
    return has_value(input, 2, 2) && has_value(input, 3, 2 * kLongCount - 3);
  });
  EXPECT_EQ(result.values_left, 4);
  EXPECT_LT(result.whole_inputs_run, 1);
}

}  // namespace
}  // namespace refute::shrinker
