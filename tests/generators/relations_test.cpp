#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

#include "format/parser.h"
#include "generators/generator.h"
#include "shrinker/shrinker.h"
#include "tests/format/outcomes.h"

namespace refute::generators {
namespace {

using Numbers = std::vector<long long>;

// Reads printed text as a solution would.
class Printed {
 public:
  explicit Printed(const std::string& text) : text_(text) {}

  template <class Item = long long>
  Item one() {
    Item item{};
    text_ >> item;
    return item;
  }

  template <class Item = long long>
  std::vector<Item> many(long long count) {
    std::vector<Item> items(count);
    for (Item& item : items) text_ >> item;
    return items;
  }

  Numbers counted() { return many(one()); }

 private:
  std::istringstream text_;
};

template <class Test>
bool all_below(std::size_t count, Test test) {
  for (std::size_t i = 0; i < count; ++i) {
    if (!test(i)) return false;
  }
  return true;
}

template <class Test>
bool all_neighbours(const Numbers& a, std::size_t apart, Test test) {
  return all_below(a.size(), [&](std::size_t i) { return i < apart || test(a[i - apart], a[i]); });
}

long long total_of(const Numbers& a) { return std::accumulate(a.begin(), a.end(), 0LL); }

struct Guarantee {
  std::string format;
  bool (*holds)(Printed&);
};

const std::vector<Guarantee>& guarantees() {
  static const std::vector<Guarantee> all = {
      {"h, w in 2..1000\ng[h][w] in \"#.S\"\nexactly 1 \"S\" in g\n"
       "require g[1][1] == \".\" and g[h][w] == \".\"",
       [](Printed& in) {
         const long long h = in.one();
         in.one();
         const auto g = in.many<std::string>(h);
         return g.front().front() == '.' && g.back().back() == '.';
       }},
      {"h, w in 1..1000\ng[h][w] in \"#.\"\nq in 1..1e5\nrepeat q:\n  (r, c) in g\n"
       "  require g[r][c] == \".\"",
       [](Printed& in) {
         const long long h = in.one();
         in.one();
         const auto g = in.many<std::string>(h);
         return all_below(in.one(), [&](std::size_t) {
           const Numbers cell = in.many(2);
           return g[cell[0] - 1][cell[1] - 1] == '.';
         });
       }},
      {"t in 1..1e4\nrepeat t:\n  n in 1..2e5\n  a[n] in 1..2\n  require a[i] != a[i + 1]\n"
       "  require a[n] == 1\nsum n <= 2e5",
       [](Printed& in) {
         return all_below(in.one(), [&](std::size_t) {
           const Numbers a = in.counted();
           return a.back() == 1 && all_neighbours(a, 1, std::not_equal_to{});
         });
       }},
      {"n in 1..2e5\na[n] in 0..1e9\nrequire abs(a[i] - a[i + 1]) <= 1 and a[1] == 0 == a[n]",
       [](Printed& in) {
         const Numbers a = in.counted();
         return a.front() == 0 && a.back() == 0 &&
                all_neighbours(a, 1, [](auto x, auto y) { return std::abs(x - y) <= 1; });
       }},
      {"n in 1..2e5\na[n] in 1..1e5\nrequire a[i] < a[i + 2]",
       [](Printed& in) { return all_neighbours(in.counted(), 2, std::less{}); }},
      {"n in 1..2e5\nrepeat n:\n  l in 1..2 * n, r in l + 1..2 * n\nrequire r[i] < l[i + 1]",
       [](Printed& in) { return all_neighbours(in.many(2 * in.one()), 1, std::less{}); }},
      {"n in 4..2e5\np[n] in 1..n\ndistinct p\nrequire abs(p[i] - p[i + 1]) > 1",
       [](Printed& in) {
         const Numbers p = in.counted();
         return std::set(p.begin(), p.end()).size() == p.size() &&
                all_neighbours(p, 1, [](auto x, auto y) { return std::abs(x - y) > 1; });
       }},
      {"n in 1..500\nd[n][n] in 0..1e9\nsymmetric d\nrequire d[i][i] == 0",
       [](Printed& in) {
         const auto n = in.one<std::size_t>();
         const Numbers d = in.many(static_cast<long long>(n) * static_cast<long long>(n));
         return all_below(n * n, [&](std::size_t at) {
           return d[at] == (at / n == at % n ? 0 : d[at % n * n + at / n]);
         });
       }},
      {"n in 1..2e5\na[n] in 1..20\nx in max(a)..9",
       [](Printed& in) {
         const long long most = std::ranges::max(in.counted());
         const long long x = in.one();
         return most <= x && x <= 9;
       }},
      {"n in 1..2e5\na[n] in 1..1e9\nb[n] in 1..1e9\nrequire sum(a) == sum(b) and min(a) == 1",
       [](Printed& in) {
         const Numbers a = in.counted();
         return std::ranges::min(a) == 1 && total_of(a) == total_of(in.many(std::ssize(a)));
       }},
      {"n in 1..2e5\nrepeat n:\n  x in 1..1e9\nk in 1..sum(x)\nrequire gcd(x) == 6",
       [](Printed& in) {
         const Numbers x = in.counted();
         const auto divisor = [](long long a, long long b) { return std::gcd(a, b); };
         return in.one() <= total_of(x) && std::accumulate(x.begin(), x.end(), 0LL, divisor) == 6;
       }},
      {"n in 1..2e5\nrepeat n:\n  t in 0..1e9, l in 1..1e9\nrequire t[i] + l[i] <= t[i + 1]\nend "
       "in max(t) + 1..1e9",
       [](Printed& in) {
         const Numbers v = in.many(2 * in.one());
         return in.one() > v[v.size() - 2] && all_below(v.size() / 2 - 1, [&](std::size_t i) {
                  return v[2 * i] + v[2 * i + 1] <= v[2 * i + 2];
                });
       }},
      {"n in 1..2e5\na[n] in 0..9\nrepeat sum(a):\n  x in 1..9\nend in 0..0",
       [](Printed& in) {
         return std::ranges::count(in.many(total_of(in.counted())), 0) == 0 && in.one() == 0;
       }},
      {"n in 1..2e5, m in 1..n\na[n] in 1..m\nb[n] in 1..m\nrequire distinct(a) == m and count(a, "
       "b[i]) == count(b, b[i])",
       [](Printed& in) {
         const Numbers sizes = in.many(2);
         const Numbers a = in.many(sizes[0]);
         const Numbers b = in.many(sizes[0]);
         return std::ssize(std::set(a.begin(), a.end())) == sizes[1] &&
                std::multiset(a.begin(), a.end()) == std::multiset(b.begin(), b.end());
       }},
      {"s[1..2e5] in \"01\"\nrequire count(s, \"0\") == count(s, \"1\")",
       [](Printed& in) {
         const auto s = in.one<std::string>();
         return 2 * std::ranges::count(s, '0') == std::ssize(s);
       }},
  };
  return all;
}

bool is_kept(const Guarantee& guarantee, const format::Format& format, const format::Input& input) {
  Printed text(format::print(format, input));
  return guarantee.holds(text);
}

TEST(RelationRules, FreshMutatedAndShrunkInputsKeepThem) {
  for (const Guarantee& guarantee : guarantees()) {
    SCOPED_TRACE(guarantee.format);
    const format::Format format = format::parse(guarantee.format);
    const Generator generator(format);
    EXPECT_EQ(generator.warning(), std::nullopt);
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
      const Scale scale{.size = seed};
      const auto fresh = generator.fresh(scale)(rc::Random(seed), 0).value();
      ASSERT_TRUE(fresh && is_kept(guarantee, format, *fresh)) << seed;
      const format::Input input = fresh.value_or(format::Input{});
      const auto mutant = generator.mutate(input, input, rc::Random(seed), scale);
      EXPECT_TRUE(!mutant || is_kept(guarantee, format, *mutant)) << seed;
      if (seed % 10 != 0) continue;
      const std::size_t half = format::count_values(format, input) / 2;
      std::size_t runs = 0;
      shrinker::shrink(format, input,
                       {.fails =
                            [&](const format::Input& candidate) {
                              EXPECT_TRUE(is_kept(guarantee, format, candidate)) << seed;
                              return format::count_values(format, candidate) > half;
                            },
                        .out_of_budget = [&] { return ++runs > 500; }});
    }
  }
}

TEST(RelationRules, WorstCasesKeepThemAndTheirSize) {
  constexpr std::size_t kSize = 3000;
  for (const Guarantee& guarantee : guarantees()) {
    const format::Format format = format::parse(guarantee.format);
    const Generator generator(format);
    for (std::size_t variant = 0; variant < 8; ++variant) {
      const auto input = generator.worst_case(variant, rc::Random(variant), {.size = kSize});
      EXPECT_TRUE(input && is_kept(guarantee, format, *input) &&
                  format::count_values(format, *input) >= kSize)
          << guarantee.format << "\nvariant " << variant;
    }
  }
}

std::size_t different_inputs(std::string_view source) {
  const format::Format format = format::parse(source);
  const auto fresh = Generator(format).fresh({.size = 4});
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    if (const auto input = fresh(rc::Random(seed), 0).value())
      texts.insert(format::print(format, *input));
  }
  return texts.size();
}

TEST(RelationRules, ReachEverySmallInput) {
  EXPECT_EQ(different_inputs("a[4] in 1..3\nrequire a[i] != a[i + 1]"), 3U * 2 * 2 * 2);
  EXPECT_EQ(different_inputs("a[4] in 1..3\nrequire a[i] < a[i + 2]"), 3U * 3);
  EXPECT_EQ(different_inputs("d[3][3] in 0..1\nsymmetric d\nrequire d[i][i] == 0"), 8U);
  EXPECT_EQ(different_inputs("a[3] in 1..3\nrequire min(a) == 1"), 27U - 8);
  EXPECT_EQ(different_inputs("a[3] in 0..1\nk in 1..3\nrequire a[k] == 0"), 3U * 4);
  EXPECT_EQ(different_inputs("p[4] in 1..4\nrequire p[p[i]] == i"), 10U);
}

TEST(RelationRules, AreRefusedWhereTheyCannotBeMet) {
  for (const std::string_view source :
       {"a[3] in 1..2\nrequire a[i] < a[i + 1]", "a[3] in 1..2\nrequire a[i] != a[i % 3 + 1]",
        "s[5] in \"01\"\nrequire count(s, \"0\") == count(s, \"1\")",
        "a[1..9] in 5..9\nrequire min(a) == 1"}) {
    const std::string message = format::refusal([&] { Generator(format::parse(source)); });
    EXPECT_NE(message.find(":2:1: this cannot be met"), std::string::npos) << source << message;
  }
}

}  // namespace
}  // namespace refute::generators
