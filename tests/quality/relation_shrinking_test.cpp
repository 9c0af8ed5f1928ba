#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

struct RelatedFault {
  Subject subject;
  std::string_view minimum;  // empty where several have the least size
};

bool has_ends_alike(const Values& a, std::size_t apart) {
  for (std::size_t i = apart; i < a.size(); ++i) {
    if (a[i] == a[i - apart]) return true;
  }
  return false;
}

const RelatedFault kRelatedFaults[] = {
    {{"corners", "h, w in 1..50\ng[h][w] in \"#.\"\nrequire g[1][1] == \".\" and g[h][w] == \".\"",
      5, [](const Fields& in) { return std::ranges::count(in["g"], 0) > 0; }},
     ""},
    {{"free_cell", "h, w in 1..50\ng[h][w] in \"#.\"\n(r, c) in g\nrequire g[r][c] == \".\"", 8,
      [](const Fields& in) { return in.one("r") > 1 && in.one("c") > 1; }},
     "2 2\n##\n#.\n2 2\n"},
    {{"neighbours", "n in 1..2e5\na[n] in 1..3\nrequire a[i] != a[i + 1]", 4,
      [](const Fields& in) { return std::ranges::count(in["a"], 3) > 1; }},
     "3\n3 1 3\n"},
    {{"small_steps", "n in 1..2e5\na[n] in 1..1e9\nrequire abs(a[i] - a[i + 1]) <= 1", 5,
      [](const Fields& in) { return std::ranges::max(in["a"]) - std::ranges::min(in["a"]) > 2; }},
     "4\n1 2 3 4\n"},
    {{"intervals", "n in 1..2e5\nrepeat n:\n  l in 1..1e9, r in l..1e9\nrequire r[i] < l[i + 1]", 5,
      [](const Fields& in) { return in["l"].size() > 1 && in["r"][1] > in["l"][1]; }},
     "2\n1 1\n2 3\n"},
    {{"symmetric", "n in 1..12\nd[n][n] in 0..1e9\nsymmetric d\nrequire d[i][i] == 0", 10,
      [](const Fields& in) {
        const Values& d = in["d"];
        const auto n = static_cast<std::size_t>(in.one("n"));
        for (std::size_t at = 0; at < d.size(); ++at) {
          for (std::size_t k = 0; k < n; ++k) {
            if (d[at] > d[at / n * n + k] + d[k * n + at % n]) return true;
          }
        }
        return false;
      }},
     "3\n0 0 0\n0 0 1\n0 1 0\n"},
    {{"above_max", "n in 1..2e5\na[n] in 1..1e9\nx in max(a)..1e9", 4,
      [](const Fields& in) { return has_ends_alike(in["a"], 1) && in["a"][0] > 6; }},
     "2\n7 7\n7\n"},
    {{"equal_sums", "n in 1..2e5\na[n] in 1..1e9\nb[n] in 1..1e9\nrequire sum(a) == sum(b)", 5,
      [](const Fields& in) { return in["a"] != in["b"]; }},
     "2\n1 2\n2 1\n"},
    {{"coprime", "n in 1..2e5\na[n] in 1..1e9\nrequire gcd(a) == 1", 3,
      [](const Fields& in) { return std::ranges::min(in["a"]) > 1; }},
     "2\n2 3\n"},
    {{"equal_counts", "n in 1..2e5\ns[n] in \"01\"\nrequire count(s, \"0\") == count(s, \"1\")", 5,
      [](const Fields& in) { return has_ends_alike(in["s"], 1); }},
     "4\n0011\n"},
};

TEST(ShrinkQuality, FaultsUnderRelationsReachTheirMinimum) {
  for (const auto& [subject, minimum] : kRelatedFaults) {
    int reached = 0;
    std::string misses;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      const Start start = seed % 2 == 0 ? Start::campaign : Start::brought;
      const Outcome outcome = find_and_shrink(subject, seed, start).value_or(Outcome{});
      const bool is_least =
          minimum.empty() ? outcome.values == subject.least_values : outcome.text == minimum;
      reached += is_least ? 1 : 0;
      if (!is_least) misses += outcome.text + "\n";
    }
    EXPECT_GE(reached, 19) << subject.name << "\n" << misses;
  }
}

}  // namespace
}  // namespace refute::quality
