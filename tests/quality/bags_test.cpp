// Brackets and bags: what is legal only given what came before.
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "tests/format/outcomes.h"
#include "tests/generators/samples.h"
#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

constexpr std::string_view kBag = R"(q in 1..2e5
repeat q:
  | "add", x in 1..1e9
    put x into bag
  | "drop", y in bag
    take y from bag
  | "pop"
    take from bag
)";

constexpr std::string_view kSetTests = R"(t in 1..1e4
repeat t:
  n, q in 1..2e5
  repeat q:
    | "drop", y in set
      take y from set
    | "new", x in 0..n - 1 not in set
      put x into set
    | "min"
      take least from set
    | "kth", k in 1..len(set)
  at least one "kth" line
sum q <= 2e5
)";

constexpr std::string_view kEdges = R"(n in 2..4, q in 1..2e5
repeat q:
  | 1, u in 1..n, v in u + 1..n not in edges
    put u, v into edges
  | 2, u, v in edges
    take u, v from edges
)";

constexpr std::string_view kBrackets = "s[2..400] in \"()[]\"\nbalanced s\n";

Value next_value(std::istream& in) {
  Value value = -1;
  in >> value;
  return value;
}

// The size after each query; nothing if one is illegal.
std::optional<Values> sizes_in_queries(std::istream& in) {
  Values bag;
  Values sizes;
  for (Value left = next_value(in); left > 0; --left) {
    std::string word;
    in >> word;
    const Value x = word == "pop" || word == "min" ? 0 : next_value(in);
    const auto copy = std::find(bag.rbegin(), bag.rend(), x);
    if (word == "add" || word == "new") {
      if (word == "new" && copy != bag.rend()) return std::nullopt;
      bag.push_back(x);
    } else if (bag.empty() || (word == "drop" && copy == bag.rend())) {
      return std::nullopt;
    } else if (word == "kth") {
      if (x < 1 || x > std::ssize(bag)) return std::nullopt;
    } else {
      bag.erase(word == "drop"  ? std::prev(copy.base())
                : word == "min" ? std::ranges::min_element(bag)
                                : bag.end() - 1);
    }
    sizes.push_back(std::ssize(bag));
  }
  return sizes;
}

// The greatest depth, or -1 if it is not balanced.
int depth_of(const std::string& text) {
  constexpr std::string_view kPairs = "()[]{}<>";
  std::string open;
  std::size_t deepest = 0;
  for (const char c : text) {
    const std::size_t at = kPairs.find(c);
    if (at == std::string_view::npos) continue;
    if (at % 2 == 1 && !open.ends_with(c)) return -1;
    at % 2 == 0 ? open.push_back(kPairs[at + 1]) : open.pop_back();
    deepest = std::max(deepest, open.size());
  }
  return open.empty() ? static_cast<int>(deepest) : -1;
}

bool are_set_tests(std::istream& in) {
  for (Value left = next_value(in); left > 0; --left) {
    next_value(in);
    if (!sizes_in_queries(in)) return false;
  }
  return true;
}

bool are_edge_queries(std::istream& in) {
  next_value(in);
  std::set<std::pair<Value, Value>> edges;
  for (Value left = next_value(in); left > 0; --left) {
    const bool adds = next_value(in) == 1;
    const std::pair edge{next_value(in), next_value(in)};
    if (adds ? !edges.insert(edge).second : edges.erase(edge) == 0) return false;
  }
  return true;
}

bool is_rearranged(std::istream& in) {
  std::multiset<Value> lines[2];
  const Value n = next_value(in);
  for (auto& line : lines) {
    while (std::ssize(line) < n) line.insert(next_value(in));
  }
  return lines[0] == lines[1];
}

bool are_balanced(std::istream& in) {
  return std::all_of(std::istream_iterator<std::string>(in), {},
                     [](const std::string& word) { return depth_of(word) >= 0; });
}

TEST(BagsAndBrackets, HoldInFreshWorstMutatedAndShrunkInputs) {
  const std::pair<std::string_view, bool (*)(std::istream&)> cases[] = {
      {kBag, [](std::istream& in) { return sizes_in_queries(in).has_value(); }},
      {kSetTests, are_set_tests},
      {kEdges, are_edge_queries},
      {"n in 1..2e5\na[n] in 1..1e9\nput a into bag\nb[n] in bag\ntake b from bag\n",
       is_rearranged},
      {kBrackets, are_balanced},
      {"t in 1..99\nrepeat t:\n  n in 1..99\n  s[n] in \"(){}[]<>\"\n  balanced s\nsum n <= 99\n",
       are_balanced},
      {"n in 1..99\ns[2 * n] in \"()\"\nbalanced s\n", are_balanced},
      {"s[1..99] in \"a\"..\"z\" \"()\"\nbalanced s\nat least 1 \"a\" in s\n", are_balanced},
      {"n in 1..5\nrepeat n: s[2..8] in \"()\"\nbalanced s\ndistinct s\n", are_balanced}};
  for (const auto& each : cases) {
    SCOPED_TRACE(each.first);
    const generators::Subject subject(each.first);
    const auto check = [&](const format::Input& input) {
      std::istringstream text(format::print(subject.format, input));
      EXPECT_TRUE(each.second(text)) << text.str();
      EXPECT_EQ(format::verdict(subject.format, text.str()), "legal");
      return format::count_values(subject.format, input) >= 9;
    };
    const auto worst = subject.worst(11, 60);
    for (const auto& samples :
         {subject.fresh(80), worst, subject.neighbours(worst[0], worst[1], 60, {60})}) {
      ASSERT_FALSE(samples.empty());
      for (const auto& sample : samples) check(sample.input);
    }
    shrinker::shrink(subject.format, worst[0].input, {.fails = check});
  }
}

TEST(BagsAndBrackets, CoverTheSmallLegalInputs) {
  const auto count_different = [](std::string_view source) {
    const generators::Subject subject(source);
    std::set<std::string> seen;
    for (const auto& sample : subject.fresh(600)) seen.insert(sample.text());
    return seen.size();
  };
  EXPECT_EQ(count_different("s[8] in \"()\"\nbalanced s\n"), 14U);
  EXPECT_EQ(count_different("s[4] in \"()[]\"\nbalanced s\n"), 8U);
  // +++ in 8 ways, ++- in 6 and +-+ in 4.
  EXPECT_EQ(count_different("repeat 3:\n  | \"+\", x in 1..2\n    put x into b\n"
                            "  | \"-\", y in b\n    take y from b\n"),
            18U);
}

TEST(BagsAndBrackets, HaveWorstCasesOfEachShape) {
  std::set<int> depths;
  for (const auto& sample : generators::Subject(kBrackets).worst(4, 400)) {
    EXPECT_EQ(sample.input.columns[1].size(), 400U);
    depths.insert(depth_of(format::print(format::parse(kBrackets), sample.input)));
  }
  EXPECT_TRUE(depths.contains(1) && depths.contains(200));

  const generators::Subject subject(kBag);
  std::set<std::pair<Value, Value>> peaks_and_ends;
  for (const auto& sample : subject.worst(4, 1000)) {
    std::istringstream text(sample.text());
    const Values sizes = sizes_in_queries(text).value_or(Values{0});
    EXPECT_EQ(sizes.size(), 1000U);
    peaks_and_ends.emplace(std::ranges::max(sizes), sizes.back());
  }
  for (const auto& shape : {std::pair(500, 0), std::pair(1000, 1000), std::pair(1, 0)})
    EXPECT_TRUE(peaks_and_ends.contains(shape)) << shape.first;
}

TEST(BagsAndBrackets, AreRefusedWhereTheyCannotBeMet) {
  for (const char* source :
       {"n in 1..9\ns[2 * n + 1] in \"()\"\nbalanced s\n",
        "n in 1..9\nput 1..n into b\nrepeat n + 1:\n  y in b\n  take y from b\n",
        "repeat 4:\n  x in 1..3 not in b\n  put x into b\n",
        "repeat 3:\n  | 1\n    put 0 into b\n  | 2\n    take from b\nexactly 2 2 lines\n"}) {
    EXPECT_NE(format::refusal([&] { generators::Subject{source}; }).find('^'), std::string::npos)
        << source;
  }
}

TEST(BagsAndBrackets, MeetTheTightestCounts) {
  const std::string kinds = "repeat i in 1..40:\n  | 1\n    put i into b\n  | 2\n    take from b\n";
  for (const char* demand : {"exactly 20 2 lines\n", "require len(b) == 0\n"}) {
    const generators::Subject subject(kinds + demand);
    for (const auto& sample : subject.fresh(100))
      EXPECT_EQ(std::ranges::count(sample["kind"], 1), 20);
  }
}

bool drops_a_large_duplicate(const Fields& in) {
  return std::ranges::any_of(
      in["y"], [&](Value y) { return y >= 1000 && std::ranges::count(in["x"], y) > 1; });
}

bool nests_round_in_square(const Fields& in) {
  constexpr Value kPattern[] = {2, 0, 0};
  const auto& text = in["s"];
  return std::search(text.begin(), text.end(), std::begin(kPattern), std::end(kPattern)) !=
         text.end();
}

TEST(BagsAndBrackets, ShrinkToTheMinimum) {
  const std::pair<Subject, std::string> faults[] = {
      {{"duplicate", kBag, 4, drops_a_large_duplicate}, "3\nadd 1000\nadd 1000\ndrop 1000\n"},
      {{"third", kSetTests, 7, [](const Fields& in) { return std::ranges::max(in["k"]) >= 3; }},
       "1\n3 4\nnew 0\nnew 1\nnew 2\nkth 3\n"},
      {{"member", "n, q in 1..2e5\na[n] in 1..1e9\nrepeat q: x in a\n", 4,
        [](const Fields& in) { return in["x"].back() > in["a"].front() + 99; }},
       "2 1\n1 101\n101\n"},
      {{"count", "q in 1..99\nrepeat q:\n  | 1, x in 1..99\n  | 2\nat least one 2 line\n", 2,
        [](const Fields& in) { return !in["x"].empty() && in["x"].back() > 9; }},
       "2\n1 10\n2\n"},
      {{"nesting", kBrackets, 6, nests_round_in_square}, "[(())]\n"}};
  for (const auto& [subject, minimum] : faults) {
    int reached = 0;
    std::string missed;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      const std::string text = find_and_shrink(subject, seed).value_or(Outcome{}).text;
      reached += text == minimum ? 1 : 0;
      if (text != minimum) missed = text;
    }
    EXPECT_GE(reached, 19) << subject.name << "\n" << missed;
  }
}

TEST(BagsAndBrackets, ShrinkFromLongInputs) {
  const generators::Subject queries(kBag);
  EXPECT_EQ(shrink_text({"duplicate", kBag, 4, drops_a_large_duplicate},
                        "20003\nadd 123456\nadd 123456\n" +
                            queries.worst(2, 20'000)[1].text().substr(6) + "drop 123456\n",
                        1)
                .text,
            "3\nadd 1000\nadd 1000\ndrop 1000\n");
  constexpr std::string_view kLong = "n in 1..2e5\ns[n] in \"()[]\"\nbalanced s\n";
  EXPECT_EQ(
      shrink_text({"nesting", kLong, 7, nests_round_in_square},
                  "20006\n" + std::string(10'000, '(') + "[(())]" + std::string(10'000, ')'), 1)
          .text,
      "6\n[(())]\n");
}

}  // namespace
}  // namespace refute::quality
