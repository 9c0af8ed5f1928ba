// Fresh inputs keep to their scale, and soon take the shapes that show faults.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "tests/generators/samples.h"

namespace refute::generators {
namespace {

constexpr std::size_t kDraws = 2000;
constexpr format::Value kBillion = 1'000'000'000;

struct Trait {
  const char* name;
  std::size_t least;  // times in kDraws
  bool (*holds)(const Sample&);
};

void expect_traits(std::string_view source, std::initializer_list<Trait> traits,
                   const Scale& scale = {}) {
  const Subject subject(source);
  const std::vector<Sample> samples = subject.fresh(kDraws, scale);
  for (const Trait& trait : traits) {
    EXPECT_GE(count_of(samples, trait.holds), trait.least) << trait.name;
  }
}

std::set<format::Value> values_taken(const std::vector<Sample>& samples, std::string_view name) {
  std::set<format::Value> taken;
  for (const Sample& sample : samples) taken.insert(sample[name].begin(), sample[name].end());
  return taken;
}

bool is_long(const Sample& s) { return s.one("n") >= 5; }
bool holds_value(const Values& values, format::Value v) {
  return std::ranges::count(values, v) > 0;
}
bool is_varied(const Sample& s) { return is_long(s) && different(s["a"]) >= 3; }

TEST(Fresh, ArraysOfLargeNumbers) {
  using S = const Sample&;
  expect_traits(
      "n in 1..2e5\na[n] in 1..1e9\n",
      {{"one element", 100, [](S s) { return s.one("n") == 1; }},
       {"as long as the size", 300, [](S s) { return s.one("n") == 10; }},
       {"repeats", 200, [](S s) { return is_varied(s) && different(s["a"]) < s["a"].size(); }},
       {"all different", 150, [](S s) { return is_long(s) && different(s["a"]) == s["a"].size(); }},
       {"all the maximum", 30, [](S s) { return is_long(s) && all_are(s["a"], kBillion); }},
       {"all small", 100, [](S s) { return is_varied(s) && std::ranges::max(s["a"]) <= 10; }},
       {"ascending", 30, [](S s) { return is_varied(s) && std::ranges::is_sorted(s["a"]); }},
       {"descending", 20,
        [](S s) { return is_varied(s) && std::is_sorted(s["a"].rbegin(), s["a"].rend()); }},
       {"palindrome", 10,
        [](S s) { return is_varied(s) && Values(s["a"].rbegin(), s["a"].rend()) == s["a"]; }},
       {"both bounds", 20,
        [](S s) { return holds_value(s["a"], 1) && holds_value(s["a"], kBillion); }},
       {"a power of two", 4, [](S s) { return holds_value(s["a"], 1 << 29); }}});
}

TEST(Fresh, SignedAndWideNumbers) {
  using S = const Sample&;
  expect_traits(
      "n in 1..100\na[n] in -1e18..1e18\n",
      {{"zero", 200, [](S s) { return holds_value(s["a"], 0); }},
       {"all negative", 40, [](S s) { return is_long(s) && std::ranges::max(s["a"]) < 0; }},
       {"the edge of 32 bits", 4, [](S s) {
          return std::ranges::any_of(s["a"], [](format::Value value) {
            return std::abs(std::abs(value) - (format::Value{1} << 31)) <= 1;
          });
        }}});
}

TEST(Fresh, ASingleValueMatchesALaterArray) {
  using S = const Sample&;
  expect_traits(
      "n in 1..100, k in 1..1e18\na[n] in 1..1e9\n",
      {{"an element", 30, [](S s) { return s.one("k") > 1000 && holds_value(s["a"], s.one("k")); }},
       {"the sum", 10, [](S s) {
          return is_long(s) && std::reduce(s["a"].begin(), s["a"].end()) == s.one("k");
        }}});
}

TEST(Fresh, SymbolsAreWeighted) {
  using S = const Sample&;
  expect_traits(
      "n in 8..10\na[n][n] in \".#x\"\n",
      {{"one absent", 100, [](S s) { return different(s["a"]) == 2; }},
       {"even", 200,
        [](S s) { return std::abs(std::ranges::count(s["a"], 2) * 3 - std::ssize(s["a"])) < 15; }},
       {"nearly all one", 20, [](S s) {
          const auto others = std::ssize(s["a"]) - std::ranges::count(s["a"], 0);
          return others > 0 && others < 8;
        }}});
}

TEST(Fresh, TreesAndGraphsTakeManyShapes) {
  using S = const Sample&;
  const std::string edges = "  u in 1..n, v in 1..n\n";
  expect_traits("n in 8..2e5\nrepeat n - 1:\n" + edges + "tree u, v\n",
                {{"path", 100, [](S s) { return greatest_degree(s) == 2; }},
                 {"star", 50, [](S s) { return greatest_degree(s) == s.one("n") - 1; }},
                 {"bushy", 500, [](S s) { return greatest_degree(s) == 3; }}});
  expect_traits("n in 1..2e5, m in 0..2e5\nrepeat m:\n" + edges + "graph u, v: simple\n",
                {{"no edges", 50, [](S s) { return is_long(s) && s.one("m") == 0; }},
                 {"complete", 15, [](S s) { return s.one("n") == 5 && s.one("m") == 10; }}});
  expect_traits("n in 5..2e5, m in 1..2e5\nrepeat m:\n" + edges + "graph u, v: connected\n",
                {{"a loop", 50, [](S s) { return s["u"].back() == s["v"].back(); }}});
}

TEST(Fresh, TestsAreMostlyFew) {
  using S = const Sample&;
  expect_traits("t in 1..1e4\nrepeat t:\n  n in 1..2e5\n  a[n] in 1..9\nsum n <= 2e5\n",
                {{"one", 700, [](S s) { return s.one("t") == 1; }},
                 {"two", 400, [](S s) { return s.one("t") == 2; }},
                 {"many", 100, [](S s) { return s.one("t") >= 8; }}});
}

TEST(Fresh, ACountedSymbolLandsInAnyRow) {
  const Subject subject("repeat 5:\n  row[4] in \"S.#\"\nexactly 1 \"S\" in row\n");
  Values rows(5);
  for (const Sample& s : subject.fresh(500)) {
    ++rows[(std::ranges::find(s["row"], 0) - s["row"].begin()) / 4];
  }
  EXPECT_GE(std::ranges::min(rows), 60);
}

TEST(Fresh, LandmarksAreHit) {
  using S = const Sample&;
  expect_traits("n in 1..2e5\na[n] in 1..1e9\n",
                {{"a value", 40, [](S s) { return holds_value(s["a"], 123'456); }},
                 {"beside it", 20, [](S s) { return holds_value(s["a"], 123'457); }},
                 {"a count", 20, [](S s) { return s.one("n") == 777; }}},
                {.size = 1000, .landmarks = {777, 123'456}});
}

TEST(Scale, ASmallRangeOfCountsIsCoveredAndNoCountPassesTheSize) {
  const Subject subject("n in 4..12, k in 4..1000\ng[n][n] in 0..2\na[k] in 1..4\n");
  const std::vector<Sample> samples = subject.fresh(300, {12});
  const std::set<format::Value> all{4, 5, 6, 7, 8, 9, 10, 11, 12};
  EXPECT_EQ(values_taken(samples, "n"), all);
  EXPECT_EQ(values_taken(samples, "k"), all);
}

TEST(Scale, CountsVaryALittleAboveLowerBoundsThatPassTheSize) {
  const Subject subject("n in 100..1e5\na[n] in 1..4\n");
  EXPECT_EQ(values_taken(subject.fresh(100, {5}), "n"), (std::set<format::Value>{100, 101, 102}));
}

TEST(Scale, NestedCountsShareTheSize) {
  const Subject subject("t in 1..1e5\nrepeat t:\n  n in 1..1e5, m in 1..1e5\n  g[n][m] in 0..1\n");
  for (const Sample& sample : subject.fresh(100, {2000})) EXPECT_LT(sample["g"].size(), 10'000U);
}

TEST(Scale, AValueDoesNotForceALaterCountPastTheSize) {
  const Subject subject("s in 1..1e9, n in 1..1e5\na[n] in 1..100\nsum a == s\n");
  EXPECT_EQ(*values_taken(subject.fresh(300), "n").rbegin(), 10);
}

TEST(Scale, PairsHaveFewVerticesThoughNoGraphIsDeclared) {
  const Subject subject("n in 2..2e5, m in 1..2e5\nrepeat m:\n  u, v in 1..n\n");
  std::vector<Sample> samples = subject.fresh(300);
  for (Sample& near : subject.neighbours(samples[0], samples[1], 300, {})) samples.push_back(near);
  EXPECT_EQ(*values_taken(samples, "n").rbegin(), 10);
  EXPECT_EQ(subject.worst(1, kFullSize)[0].one("n"), 200'000);
}

TEST(Scale, TheSideOfAHugeOrSparseBoardIsNotAVertexCount) {
  for (const std::string bounds : {"n in 1..1e9, m in 1..2e5", "n in 1..1e6, m in 1..10"}) {
    const Subject subject(bounds + "\nrepeat m:\n  x, y in 1..n\n");
    EXPECT_GE(count_of(subject.fresh(500), [](const Sample& s) { return s.one("n") > 1000; }), 10U)
        << bounds;
  }
}

TEST(Scale, ABoundThatMaySizeATableIsSeldomLarge) {
  const Subject subject("n in 1..2e5, m in 1..2e5\na[m] in 1..n\n");
  const std::size_t large =
      count_of(subject.fresh(1000), [](const Sample& s) { return s.one("n") > 1000; });
  EXPECT_GE(large, 20U);
  EXPECT_LE(large, 120U);
}

TEST(Scale, CeilingsAreReachedButNotPassed) {
  const Subject subject("x in -1e18..1e18, y in 5000..1e18\n");
  const Scale scale{.ceilings = {1000, 1000}};
  std::vector<Sample> samples = subject.fresh(500, scale);
  for (Sample& near : subject.neighbours(samples[0], samples[1], 500, scale))
    samples.push_back(near);
  const std::set<format::Value> taken = values_taken(samples, "x");
  EXPECT_EQ(*taken.begin(), -1000);
  EXPECT_EQ(*taken.rbegin(), 1000);
  EXPECT_GT(taken.size(), 150U);
  EXPECT_EQ(values_taken(samples, "y"), std::set<format::Value>{5000});
}

}  // namespace
}  // namespace refute::generators
