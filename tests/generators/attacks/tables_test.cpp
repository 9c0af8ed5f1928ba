#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "tests/generators/attacks/hacked.h"

namespace refute::generators {
namespace {

// The keys in the bucket of each key in turn, summed.
std::size_t bucket_load(const Values& keys, std::size_t reserved = 0) {
  std::unordered_set<format::Value> table;
  if (reserved > 0) table.reserve(reserved);
  std::unordered_map<std::size_t, std::size_t> loads;
  std::size_t buckets = 0;
  std::size_t total = 0;
  for (const format::Value key : keys) {
    if (table.insert(key).second) ++loads[table.bucket(key)];
    if (std::exchange(buckets, table.bucket_count()) != table.bucket_count()) {
      loads.clear();
      for (const format::Value held : table) ++loads[table.bucket(held)];
    }
    total += loads[table.bucket(key)];
  }
  return total;
}

// CPython's tables, without deletion. Returns the probes that the keys take.
std::size_t python_probes(const Values& keys, bool is_set) {
  std::vector<format::Value> slots(8, -1);
  Values held;
  std::size_t probes = 0;
  const auto place = [&](format::Value key) {
    const std::size_t mask = slots.size() - 1;
    for (std::size_t i = key & mask, perturb = key;; i = (5 * i + 1 + (perturb >>= 5)) & mask) {
      for (std::size_t at = i; at <= (is_set && i + 9 <= mask ? i + 9 : i); ++at, ++probes) {
        if (slots[at] == key || slots[at] < 0) return std::exchange(slots[at], key) < 0;
      }
    }
  };
  for (const format::Value key : keys) {
    if (!place(key)) continue;
    held.push_back(key);
    if (is_set ? 5 * held.size() < 3 * (slots.size() - 1) : 3 * held.size() <= 2 * slots.size())
      continue;
    slots.assign(slots.size() * (is_set ? 4 : 2), -1);
    for (const format::Value old : held) place(old);
  }
  return probes;
}

Values prefix_sums(Values values) {
  std::partial_sum(values.begin(), values.end(), values.begin());
  return values;
}

const Clues kUnordered{{"unordered_map"}};
constexpr std::size_t kTableKeys = 4000;
constexpr std::size_t kQuadraticProbes = kTableKeys * kTableKeys / 8;

TEST(TableAttacks, FillOneBucketOfLibstdcxx) {
  const auto load = [](const Sample& s) { return bucket_load(s["a"]); };
  EXPECT_GT(Hacked("n in 1..4000\na[n] in 1..1e9\n", kUnordered, 1).most(load), kQuadraticProbes);
  EXPECT_GT(Hacked("n in 1..4000\na[n] in -1e9..1e9\ndistinct a\n", kUnordered, 1).most(load),
            kQuadraticProbes);
  EXPECT_GT(Hacked("t in 1..100\nrepeat t:\n  n in 1..4000\n  a[n] in 0..1e18\nsum n <= 4000\n",
                   kUnordered, 1)
                .most(load),
            kQuadraticProbes);
  EXPECT_GT(
      Hacked("q in 1..4000\nrepeat q:\n  | \"ask\"\n  | \"add\", a in 1..1e9\n", kUnordered, 1)
          .most(load),
      kQuadraticProbes);
}

TEST(TableAttacks, SmallKeysTakeASmallPrime) {
  const Hacked hacked("n in 1..4000\na[n] in 1..1e5\n", kUnordered, 1);
  EXPECT_GT(hacked.most([](const Sample& s) { return bucket_load(s["a"]); }), 200 * kTableKeys);
}

TEST(TableAttacks, FollowAReservedSize) {
  const Hacked hacked("n in 1..4000\na[n] in 1..1e9\n", {{"reserve", "unordered_set"}, {30'000}},
                      3);
  for (const std::size_t reserved : {30'000, 4000, 8000}) {
    EXPECT_GT(hacked.most([&](const Sample& s) { return bucket_load(s["a"], reserved); }),
              kQuadraticProbes)
        << reserved;
  }
}

TEST(TableAttacks, MakePrefixSumsCollide) {
  const char* positive = "n in 1..4000\na[n] in 1..1e9\n";
  EXPECT_GT(Hacked(positive, kUnordered, 2).most([](const Sample& s) {
    return bucket_load(prefix_sums(s["a"]));
  }),
            kQuadraticProbes);
  EXPECT_GT(
      Hacked("n in 1..4000\na[n] in 0..1e9\n", {{"dict"}, {}, true}, 2).most([](const Sample& s) {
        return python_probes(prefix_sums(s["a"]), false);
      }),
      kQuadraticProbes);
}

TEST(TableAttacks, BlockTheProbesOfCPython) {
  const Clues dict{{"counter"}, {}, true};
  const auto in_dict = [](const Sample& s) { return python_probes(s["a"], false); };
  EXPECT_GT(Hacked("n in 1..4000\na[n] in 1..1e9\n", dict, 1).most(in_dict), kQuadraticProbes);
  EXPECT_GT(Hacked("n in 1..5000\na[n] in 1..n\n", dict, 1).most(in_dict), kQuadraticProbes);
  EXPECT_GT(Hacked("n in 1..5000\na[n] in 1..1e9\ndistinct a\n", dict, 1).most(in_dict),
            kQuadraticProbes);
  EXPECT_GT(
      Hacked("n in 1..4000\na[n] in 0..1e6\n", {{"set"}, {}, true}, 1).most([](const Sample& s) {
        return python_probes(s["a"], true);
      }),
      kQuadraticProbes);
}

TEST(TableAttacks, LaterQueriesAskForTheDeepestKey) {
  const Hacked hacked("n in 1..4000, q in 1..50\na[n] in 1..1e9\nb[q] in 1..1e9\n", kUnordered, 1);
  ASSERT_EQ(hacked.samples.size(), 1U);
  EXPECT_TRUE(all_are(hacked.samples[0]["b"], hacked.samples[0]["a"].back()));
}

TEST(TableAttacks, NeedATableAndALongRun) {
  EXPECT_TRUE(Hacked("n in 1..4000\na[n] in 1..1e9\n", {{"map"}}).samples.empty());
  EXPECT_TRUE(Hacked("n in 1..100\na[n] in 1..1e9\n", kUnordered).samples.empty());
}

}  // namespace
}  // namespace refute::generators
