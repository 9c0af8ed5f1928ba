// Tests two functions against a brute force. To see the wrong one refuted, run
//   max_subarray_test --gtest_also_run_disabled_tests
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <refute/property.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace {

using Numbers = std::vector<std::int64_t>;

// The greatest sum of one or more neighbours.
std::int64_t brute_force(const Numbers& a) {
  std::int64_t best = a.front();
  for (std::size_t first = 0; first < a.size(); ++first) {
    std::int64_t sum = 0;
    for (std::size_t last = first; last < a.size(); ++last) best = std::max(best, sum += a[last]);
  }
  return best;
}

std::int64_t kadane(const Numbers& a) {
  std::int64_t best = a.front();
  std::int64_t ending_here = 0;
  for (const std::int64_t value : a) {
    ending_here = std::max(value, ending_here + value);
    best = std::max(best, ending_here);
  }
  return best;
}

// Wrong: it never carries a sum across a negative value.
std::int64_t greedy(const Numbers& a) {
  std::int64_t best = a.front();
  std::int64_t run = 0;
  for (const std::int64_t value : a) {
    run = value < 0 ? 0 : run + value;
    best = std::max(best, value < 0 ? value : run);
  }
  return best;
}

const rc::Gen<refute::Case>& arrays() {
  static const rc::Gen<refute::Case> generator = refute::cases(R"(
n in 1..2e5
a[n] in -1e9..1e9
)");
  return generator;
}

}  // namespace

RC_GTEST_PROP(MaxSubarray, KadaneAgreesWithBruteForce, ()) {
  const Numbers a = (*arrays()).integers("a");
  RC_ASSERT(kadane(a) == brute_force(a));
}

RC_GTEST_PROP(MaxSubarray, DISABLED_GreedyAgreesWithBruteForce, ()) {
  const Numbers a = (*arrays()).integers("a");
  RC_ASSERT(greedy(a) == brute_force(a));
}
