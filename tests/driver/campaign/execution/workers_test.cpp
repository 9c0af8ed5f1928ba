#include "driver/campaign/execution/workers.h"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <string>

namespace refute::campaign {

TEST(Workers, RunsEachTaskOnce) {
  Workers workers(3);
  std::vector<int> calls(1000);
  EXPECT_EQ(workers.for_each(calls.size(), [&](std::size_t i) { ++calls[i]; }), 1000U);
  EXPECT_EQ(calls, std::vector<int>(1000, 1));
}

TEST(Workers, StopsAfterAPrefixThatIsNeverEmpty) {
  Workers workers(3);
  std::atomic<std::size_t> ran = 0;
  EXPECT_EQ(workers.for_each(
                100, [&](std::size_t) { ++ran; }, [] { return true; }),
            1U);
  EXPECT_EQ(ran, 1U);
}

TEST(Workers, ThrowsTheEarliestTasksException) {
  Workers workers(4);
  const auto task = [](std::size_t i) {
    if (i >= 7) throw std::runtime_error(std::to_string(i));
  };
  try {
    workers.for_each(100, task);
    FAIL();
  } catch (const std::runtime_error& error) {
    EXPECT_STREQ(error.what(), "7");
  }
}

TEST(Workers, ATaskMayUseThemItself) {
  Workers workers(2);
  std::atomic<int> total = 0;
  workers.for_each(10, [&](std::size_t) { workers.for_each(10, [&](std::size_t) { ++total; }); });
  EXPECT_EQ(total, 100);
}

}  // namespace refute::campaign
