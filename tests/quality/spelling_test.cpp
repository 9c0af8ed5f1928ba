#include <gtest/gtest.h>

#include <regex>
#include <set>
#include <sstream>

#include "tests/format/outcomes.h"
#include "tests/generators/samples.h"
#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

using Words = std::vector<std::string>;

Words words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

bool all_differ(const Words& words) {
  return std::set(words.begin(), words.end()).size() == words.size();
}

// Of numbers without a sign.
bool at_most(const std::string& left, const std::string& right) {
  return std::pair(left.size(), left) <= std::pair(right.size(), right);
}

// What the printed text must look like, and what must hold of its tokens besides.
struct Spelled {
  std::string_view source;
  const char* pattern;
  bool (*holds)(const Words&) = [](const Words&) { return true; };
};

bool is_counted_set(const Words& all) {
  return std::stoul(all[0]) + 1 == all.size() && all_differ({all.begin() + 1, all.end()});
}

const Spelled kSpelled[] = {
    {R"(h in 0..23 width 2 ~ ":" ~ m in 0..59 width 2)", R"(([01]\d|2[0-3]):[0-5]\d\n)"},
    {R"("[" ~ a[0..30] in -9..9 separator "," ~ "]")", R"(\[(-?\d(,-?\d)*)?\]\n)"},
    {"n in 1..30, w[n][1..4] in \"abc\" words\ndistinct w\nsum len(w) <= 70",
     R"(\d+( [abc]{1,4})+\n)",
     [](const Words& all) {
       std::size_t letters = 0;
       for (std::size_t i = 1; i < all.size(); ++i) letters += all[i].size();
       return is_counted_set(all) && letters <= 70;
     }},
    {"n in 1..20, (x, y in 0..9)[n]", R"(\d+( \d \d)+\n)",
     [](const Words& all) { return 2 * std::stoul(all[0]) + 1 == all.size(); }},
    {"a[1..30] in [\"YES\", \"NO\", \"?\"]\nexactly 1 \"?\" in a",
     R"(((YES|NO) )*\?( YES| NO)*\n)"},
    {"n in 1..4, a[n] in [-1, 5, 10, 1e9]\ndistinct a", R"(\d( (-1|5|10|1000000000))+\n)",
     is_counted_set},
    {"a[1..30] in 100..1e9 step 100", R"(\d+00( \d+00)*\n)"},
    {"n in 1..20\na[n] in -10^25 + 1..10^25 - 1\ndistinct a", R"(\d+(\s(0|-?[1-9]\d{0,24}))+\n)",
     is_counted_set},
    {"l in 1..2^64, r in l..2^64", R"([1-9]\d* [1-9]\d*\n)",
     [](const Words& all) {
       return at_most(all[0], all[1]) && at_most(all[1], "18446744073709551616");
     }},
    {"repeat 1..30: a, b in 0..10^40\n\"0 0\"", R"(((?!0 0\n)(0|[1-9]\d*) (0|[1-9]\d*)\n)+0 0\n)"}};

TEST(Spelled, FreshWorstMutatedAndShrunkInputsAreLegal) {
  for (const Spelled& spelled : kSpelled) {
    SCOPED_TRACE(spelled.source);
    const generators::Subject subject(spelled.source);
    const std::regex pattern(spelled.pattern);
    std::set<std::string> seen;
    const auto check = [&](const format::Input& input) {
      const std::string text = format::print(subject.format, input);
      EXPECT_TRUE(std::regex_match(text, pattern) && spelled.holds(words_of(text))) << text;
      EXPECT_EQ(subject.read(text).input, input) << text;
      seen.insert(text);
    };
    for (std::size_t seed = 0; seed < 60; ++seed) {
      const auto input = subject.generator.fresh({.size = 1 + seed})(rc::Random(seed)).value();
      if (input) check(*input);
    }
    EXPECT_GE(seen.size(), 15U);
    const auto worst = subject.worst(8, generators::kFullSize);
    for (const auto& sample : worst) check(sample.input);
    for (const auto& sample : subject.neighbours(worst[0], worst[1], 40, {})) check(sample.input);
    std::size_t runs = 0;
    shrinker::shrink(subject.format, worst[0].input, {.fails = [&](const format::Input& input) {
                       check(input);
                       return ++runs % 5 == 0;
                     }});
  }
}

TEST(Spelled, LongIntegersReachTheirBoundsAndThoseOfBuiltInTypes) {
  const generators::Subject subject("a, b in 1..10^30");
  std::set<std::string> seen;
  for (const auto& sample : subject.fresh(1000, {.size = 40})) {
    for (const std::string& number : words_of(sample.text())) seen.insert(number);
  }
  for (const std::string& number :
       Words{"1", "7", "2147483648", "9223372036854775807", "18446744073709551616",
             std::string(30, '9'), "1" + std::string(30, '0')}) {
    EXPECT_TRUE(seen.contains(number)) << number;
  }
}

TEST(Spelled, LongIntegersKeepUnderTheCeilingOfASlowReference) {
  const generators::Subject subject("1 <= l <= r <= 10^300");
  std::set<int> seen;
  for (const auto& sample : subject.fresh(200, {.size = 100, .ceilings = {4, 50, 4, 50}})) {
    seen.insert(std::stoi(words_of(sample.text())[1]));
  }
  EXPECT_EQ(*seen.rbegin(), 50);
  EXPECT_GE(seen.size(), 20U);
}

std::string digits_of(const Values& digits) {
  std::string text;
  for (const Value digit : digits) text += static_cast<char>('0' + digit);
  return text;
}

void expect_minima(std::span<const std::pair<Subject, std::string>> faults) {
  for (const auto& [subject, minimum] : faults) {
    int reached = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed)
      reached += find_and_shrink(subject, seed).value_or(Outcome{}).text == minimum ? 1 : 0;
    EXPECT_GE(reached, 19) << subject.name;
  }
}

TEST(Spelled, LongIntegersShrinkToTheKnownMinimum) {
  const std::pair<Subject, std::string> faults[] = {
      {{"threshold", "a, b in 1..10^300", 21,
        [](const Fields& in) { return at_most("18446744073709551616", digits_of(in["b"])); }},
       "1 18446744073709551616\n"},
      {{"array", "n in 1..50\na[n] in 0..10^40", 11,
        [](const Fields& in) {
          return std::ranges::any_of(in.lists("a", "len(a)"), [](const Values& digits) {
            return at_most("2147483648", digits_of(digits));
          });
        }},
       "1\n2147483648\n"},
      {{"ordered", "1 <= l < r <= 10^100", 8,
        [](const Fields& in) { return at_most("4999", digits_of(in["l"])); }},
       "4999 5000\n"},
      {{"negative", "x in -10^50..10^50", 6,
        [](const Fields& in) {
          const Values& x = in["x"];
          return x[0] == 10 && at_most("32769", digits_of({x.begin() + 1, x.end()}));
        }},
       "-32769\n"},
      {{"equal", "a, b in 1..10^100", 6,
        [](const Fields& in) { return in["a"] == in["b"] && at_most("256", digits_of(in["a"])); }},
       "256 256\n"}};
  expect_minima(faults);
}

TEST(Spelled, WordsJoinsAndListsShrinkToTheKnownMinimum) {
  const std::pair<Subject, std::string> faults[] = {
      {{"words", "n in 1..50\nw[n][1..9] in \"a\"..\"z\" words\ndistinct w", 4,
        [](const Fields& in) { return in["len(w)"].front() < in["len(w)"].back(); }},
       "2\na aa\n"},
      {{"clock", R"(h in 0..23 width 2 ~ ":" ~ m in 0..59 width 2)", 2,
        [](const Fields& in) { return in.one("h") > 12 && in.one("m") > 0; }},
       "13:01\n"},
      {{"listed", "a[1..9] in [1, 5, 10, 50, 100, 500]", 1,
        [](const Fields& in) { return std::ranges::max(in["a"]) > 7; }},
       "10\n"},
      {{"step", "x in 0..1e9 step 7", 1, [](const Fields& in) { return in.one("x") > 1000; }},
       "1001\n"},
      {{"tokens", R"(a[1..9] in ["add", "del", "ask"])", 2,
        [](const Fields& in) { return in["a"].size() > 1 && in["a"].back() == 2; }},
       "add ask\n"}};
  expect_minima(faults);
}

TEST(Spelled, ALongIntegerShrinksFromFullSizeInFewRuns) {
  const Subject subject{"long", "0 <= n < 10^100000", 501, [](const Fields& in) {
                          return !at_most(digits_of(in["n"]), "3" + std::string(500, '0'));
                        }};
  const Outcome outcome = shrink_text(subject, std::string(100'000, '7'), 1);
  EXPECT_EQ(outcome.text, "3" + std::string(499, '0') + "1\n");
  EXPECT_LT(outcome.shrunk.runs, 5000U);
}

}  // namespace
}  // namespace refute::quality
