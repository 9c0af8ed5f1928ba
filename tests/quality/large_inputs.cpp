#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <random>

#include "tests/quality/algorithms.h"

namespace refute::quality {
namespace {

constexpr std::string_view kLongArray = "n in 1..2e5\na[n] in 1..1e9\n";
constexpr std::string_view kLargeTree =
    "n in 1..2e5\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n";
constexpr std::size_t kArrayLength = 200'000;
constexpr Value kNeedles[] = {923'456'789, 987'654'321, 955'555'555};

// Isolating three of 200,000 values and lowering them. It takes longer where each of the three has
// a threshold of its own that is not round, as that costs a run for each bit.
constexpr std::size_t kRunsForThreeValues = 200;
constexpr std::size_t kRunsForThreeThresholds = 226;

// Values up to a million, with the three needles each in its own third.
std::string haystack(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  Values values(kArrayLength);
  for (Value& value : values) value = static_cast<Value>(1 + random() % 1'000'000);
  constexpr std::size_t kThird = kArrayLength / 3;
  for (std::size_t at = 0; at < 3; ++at) values[at * kThird + random() % kThird] = kNeedles[at];
  return fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
}

bool holds_the_needles(const Fields& in) {
  return std::ranges::all_of(kNeedles, [&](Value x) { return std::ranges::count(in["a"], x) > 0; });
}

bool holds_three_large(const Fields& in) {
  return std::ranges::count_if(in["a"], [](Value x) { return x > 912'345'678; }) >= 3;
}

bool top_three_overflow(const Fields& in) {
  Values top(3);
  std::ranges::partial_sort_copy(in["a"], top, std::greater{});
  return total_of(top) > INT32_MAX;
}

bool large_rise_then_fall(const Fields& in) {
  Values large;
  std::ranges::copy_if(in["a"], std::back_inserter(large), [](Value x) { return x > 876'543'210; });
  return large.size() == 3 && large[0] < large[2] && large[2] < large[1];
}

// One value near each needle: three thresholds, none of them round, each to be bisected.
bool fills_three_windows(const Fields& in) {
  return std::ranges::all_of(kNeedles, [&](Value needle) {
    return std::ranges::any_of(in["a"], [=](Value x) { return std::abs(x - needle) < 7'654'321; });
  });
}

std::string random_tree(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  Values label(20'000);
  std::iota(label.begin(), label.end(), 1);
  for (std::size_t at = 1; at < label.size(); ++at)
    std::swap(label[at], label[random() % (at + 1)]);
  std::string text = fmt::format("{}\n", label.size());
  for (std::size_t at = 1; at < label.size(); ++at) {
    text += fmt::format("{} {}\n", label[random() % at], label[at]);
  }
  return text;
}

bool has_long_path(const Fields& in) { return diameter_of(adjacency_of(in)) >= 20; }

bool has_adjacent_hubs(const Fields& in) {
  const Adjacency next = adjacency_of(in);
  const auto is_hub = [&](Value vertex) { return next[vertex].size() >= 4; };
  return std::ranges::any_of(next, [&](const Values& around) {
    return around.size() >= 4 && std::ranges::any_of(around, is_hub);
  });
}

// One cell in ten is a wall, and one in 3,000 a key.
std::string random_grid(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::string text = "300 300\n";
  for (int cell = 1; cell <= 300 * 300; ++cell) {
    text += random() % 3000 == 0 ? 'K' : random() % 10 == 0 ? '#' : '.';
    if (cell % 300 == 0) text += '\n';
  }
  return text;
}

bool has_block_of_walls(const Fields& in) {
  const Values& g = in["g"];
  const auto width = static_cast<std::size_t>(in.one("c"));
  for (std::size_t at = 0; at + width + 1 < g.size(); ++at) {
    if ((at + 1) % width != 0 && g[at] == 1 && g[at + 1] == 1 && g[at + width] == 1 &&
        g[at + width + 1] == 1) {
      return true;
    }
  }
  return false;
}

bool has_five_keys(const Fields& in) { return std::ranges::count(in["g"], 2) >= 5; }

// A path through all vertices, and as many edges again.
std::string random_graph(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  constexpr std::size_t kVertices = 20'000;
  std::string text = fmt::format("{} {}\n", kVertices, 2 * kVertices - 3);
  for (std::size_t v = 2; v <= kVertices; ++v) {
    text += fmt::format("{} {}\n", v - 1, v);
    if (v > 2) text += fmt::format("{} {}\n", 1 + random() % (v - 2), v);
  }
  return text;
}

bool has_three_cycles(const Fields& in) { return in.one("m") - in.one("n") + 1 >= 3; }

std::string many_tests(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::string text = "10000\n";
  for (int test = 0; test < 10'000; ++test) {
    Values values(1 + random() % 20);
    for (Value& value : values) value = static_cast<Value>(1 + random() % 1000);
    text += fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
  }
  return text;
}

bool two_tests_start_alike(const Fields& in) {
  const std::vector<Values> tests = in.lists("a", "n");
  return std::ranges::adjacent_find(tests, [](const Values& first, const Values& second) {
           return first[0] == second[0] && first.size() > second.size();
         }) != tests.end();
}

bool overruns_a_buffer(const Fields& in) { return in.one("n") > 100'000; }

}  // namespace

std::vector<LargeInput> large_inputs() {
  constexpr std::string_view kGrid = "r in 1..300, c in 1..300\ng[r][c] in \".#K\"\n";
  constexpr std::string_view kGraph =
      "n in 1..2e5, m in n - 1..2e5\nrepeat m:\n  u in 1..n, v in 1..n\n"
      "graph u, v: simple connected\n";
  constexpr std::string_view kManyTests =
      "t in 1..1e4\nrepeat t:\n  n in 1..2e5\n  a[n] in 1..1e9\nsum n <= 2e5\n";
  return {
      {{"array_three_particular", kLongArray, 4, holds_the_needles}, haystack, kRunsForThreeValues},
      {{"array_three_large", kLongArray, 4, holds_three_large}, haystack, kRunsForThreeValues},
      {{"array_three_overflow", kLongArray, 4, top_three_overflow}, haystack, kRunsForThreeValues},
      {{"array_three_ordered", kLongArray, 4, large_rise_then_fall}, haystack, kRunsForThreeValues},
      {{"three_windows", kLongArray, 4, fills_three_windows}, haystack, kRunsForThreeThresholds},
      {{"buffer_too_short", kLongArray, 100'002, overruns_a_buffer}, haystack},
      {{"tree_long_path", kLargeTree, 41, has_long_path}, random_tree},
      {{"tree_adjacent_hubs", kLargeTree, 15, has_adjacent_hubs}, random_tree},
      {{"graph_three_cycles", kGraph, 14, has_three_cycles}, random_graph},
      {{"tests_that_start_alike", kManyTests, 6, two_tests_start_alike}, many_tests},
      {{"grid_block_of_walls", kGrid, 6, has_block_of_walls}, random_grid},
      {{"grid_five_keys", kGrid, 7, has_five_keys}, random_grid},
  };
}

}  // namespace refute::quality
