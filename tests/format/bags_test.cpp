#include <gtest/gtest.h>

#include <algorithm>

#include "format/bags/contents.h"
#include "support/dice.h"
#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

constexpr std::string_view kBagQueries = R"(q in 1..9
repeat q:
  | "add", x in 1..1e9
    put x into bag
  | "drop", y in bag
    take y from bag
  | "pop"
    take from bag
)";

// The first line of the message.
std::string slip(std::string_view source) {
  const std::string message = refusal([&] { parse(source); });
  return message.substr(0, message.find('\n'));
}

TEST(Bag, HoldsWhatWasPutAndNotTaken) {
  EXPECT_EQ(verdict(kBagQueries, "5\nadd 7\nadd 7\nadd 3\npop\ndrop 7\n"), "legal");
  EXPECT_EQ(verdict(kBagQueries, "4\nadd 7\nadd 3\npop\ndrop 3\n"),
            "5:6: y is 3, which is not in bag");
  EXPECT_EQ(verdict(kBagQueries, "3\nadd 7\ndrop 7\npop\n"),
            "4:1: bag is empty, which breaks 'take from bag'");
}

TEST(Bag, GivesUpTheEntryThatIsNamed) {
  const auto left_after = [](const std::string& which) {
    const std::string source = "a[4] in 1..9\nput a into b\ntake " + which + " from b\nx in b\n";
    std::string left;
    for (const char x : std::string("1579")) {
      if (verdict(source, std::string("5 1 9 7\n") + x) == "legal") left += x;
    }
    return left;
  };
  EXPECT_EQ(left_after(""), "159");
  EXPECT_EQ(left_after("latest"), "159");
  EXPECT_EQ(left_after("oldest"), "179");
  EXPECT_EQ(left_after("least"), "579");
  EXPECT_EQ(left_after("greatest"), "157");
  EXPECT_EQ(left_after("all"), "");
}

TEST(Bag, StartsEmptyInEachTestButNotInEachQuery) {
  constexpr std::string_view kTests =
      "t in 1..9\nrepeat t:\n  n in 1..9\n  repeat n:\n    x in 1..9 not in b\n    put x into b\n";
  EXPECT_EQ(verdict(kTests, "2\n1\n5\n1\n5\n"), "legal");
  EXPECT_EQ(verdict(kTests, "1\n2\n5\n5\n"), "4:1: x is 5, which is already in b");
  EXPECT_EQ(
      verdict("n in 1..9\nrepeat n:\n  x in 1..9\n  put x into b\n  y in b\n", "2\n1\n1\n2\n1\n"),
      "legal");
}

TEST(Bag, HoldsPairs) {
  constexpr std::string_view kEdges = R"(repeat 3:
  | 1, u in 1..5, v in u + 1..5 not in edges
    put (u, v) into edges
  | 2, (u, v) in edges
    take u, v from edges
)";
  EXPECT_EQ(verdict(kEdges, "1 1 2\n1 1 3\n2 1 2\n"), "legal");
  EXPECT_EQ(verdict(kEdges, "1 1 2\n1 1 2\n2 1 2\n"),
            "2:3: (u, v) is (1, 2), which is already in edges");
  EXPECT_EQ(verdict(kEdges, "1 1 2\n1 3 4\n2 1 4\n"),
            "3:3: (u, v) is (1, 4), which is not in edges");
}

TEST(Bag, HasASizeInBoundsAndConditions) {
  constexpr std::string_view kSized = R"(put 1..2 into b
repeat 2:
  | "pop"
    require len(b) >= 2
    take from b
  | "kth", k in 1..len(b)
)";
  EXPECT_EQ(verdict(kSized, "kth 2\npop\n"), "legal");
  EXPECT_EQ(verdict(kSized, "pop\nkth 2\n"), "2:5: k is 2, above its upper bound len(b) = 1");
  EXPECT_EQ(verdict(kSized, "pop\npop\n"), "2:1: len(b) is 1, which breaks 'require len(b) >= 2'");
}

TEST(Bag, DecidesBetweenKindsThatLookAlike) {
  constexpr std::string_view kToggles = R"(repeat 3:
  | y in on
    take y from on
  | x in 1..9 not in on
    put x into on
k in on
)";
  EXPECT_EQ(verdict(kToggles, "4\n5\n4\n5\n"), "legal");
  EXPECT_EQ(verdict(kToggles, "4\n5\n4\n4\n"), "4:1: k is 4, which is not in on");
}

TEST(Bag, IsImpliedByAnArray) {
  constexpr std::string_view kSource = "a[3] in 1..9\nb[2] in a, x in 1..9 not in a\n";
  EXPECT_EQ(verdict(kSource, "1 5 7\n7 7 2\n"), "legal");
  EXPECT_EQ(verdict(kSource, "1 5 7\n7 6 2\n"), "2:3: b is 6, which is not in a");
  EXPECT_EQ(verdict(kSource, "1 5 7\n7 7 5\n"), "2:5: x is 5, which is already in a");
}

TEST(Bag, LeavesItsWordsFreeAsNames) {
  EXPECT_EQ(verdict("put in 1..9\ntake, from, bag in 1..9\nat in 1..9\nbalanced in 1..9\n",
                    "1\n2 3 4\n5\n6\n"),
            "legal");
}

TEST(Bag, ExplainsSlips) {
  EXPECT_EQ(slip("x in 1..9\ntake x from bag\n"),
            "input.format:2:13: nothing is put into 'bag'; add a line such as 'put x into bag'");
  EXPECT_EQ(slip("x in 1..9\nput x into bag\ntake x from bags\n"),
            "input.format:3:13: nothing is put into 'bags'; did you mean 'bag'?");
  EXPECT_EQ(slip("x in 1..9\nput x in bag\n"),
            "input.format:2:7: expected 'into' and the name of a bag, found 'in'");
  EXPECT_EQ(slip("x, y in 1..9\nput x, y into e\nz in e\n"),
            "input.format:3:1: each entry of 'e' has 2 values, not 1");
  EXPECT_EQ(slip("x in 1..9\nput x into b\ntake top from b\n"),
            "input.format:3:6: expected a value or 'from', found 'top'; or one of latest, oldest, "
            "least, greatest and all");
  EXPECT_EQ(slip("x in 1..9, c in \"ab\"\nput x into b\nput c into b\n"),
            "input.format:3:1: the values of 'b' must be alike: integers, reals with the same "
            "decimals, or characters of one alphabet");
  EXPECT_EQ(slip("n in 1..1e9\nput 1..n into b\n"),
            "input.format:2:5: a bag holds at most 10000000 values; keep those that have left in a "
            "bag, and say 'not in'");
}

TEST(BagContents, AgreesWithAListThroughChangesAndTheirUndoing) {
  using Item = BagContents::Item;
  Dice dice(1);
  BagContents bag(true);
  std::vector<std::pair<Item, Value>> list;
  std::vector<std::pair<Item, decltype(list)>> undo;
  for (int round = 0; round < 3000; ++round) {
    const auto value = static_cast<Value>(dice.below(6));
    if (dice.one_in(3) && !undo.empty()) {
      bag.toggle(undo.back().first);
      list = std::move(undo.back().second);
      undo.pop_back();
    } else if (list.empty() || dice.one_in(2)) {
      undo.emplace_back(bag.put({value}), list);
      list.emplace_back(undo.back().first, value);
    } else {
      const auto gone = list.begin() + static_cast<std::ptrdiff_t>(dice.below(list.size()));
      bag.toggle(undo.emplace_back(gone->first, list).first);
      list.erase(gone);
    }
    ASSERT_EQ(bag.size(), list.size());
    if (list.empty()) continue;
    const auto value_of = &std::pair<Item, Value>::second;
    const auto copy = std::ranges::find(list.rbegin(), list.rend(), value, value_of);
    ASSERT_EQ(bag.find({value}), copy == list.rend() ? BagContents::kNoItem : copy->first);
    ASSERT_EQ(bag.oldest(), list.front().first);
    ASSERT_EQ(bag.latest(), list.back().first);
    ASSERT_EQ(bag.entry(bag.least())[0], std::ranges::min(list, {}, value_of).second);
    ASSERT_EQ(bag.entry(bag.greatest())[0], std::ranges::max(list, {}, value_of).second);
  }
}

TEST(Balanced, NamesTheBracketAtFault) {
  constexpr std::string_view kSource = "s[1..9] in \"()[]x\"\nbalanced s\n";
  EXPECT_EQ(verdict(kSource, "x([x])[]\n"), "legal");
  EXPECT_EQ(verdict(kSource, "())\n"),
            "1:3: the \")\" at position 3 of s closes nothing, which breaks 'balanced s'");
  EXPECT_EQ(verdict(kSource, "([)]\n"),
            "1:3: the \")\" at position 3 of s closes the \"[\" at position 2, which breaks "
            "'balanced s'");
  EXPECT_EQ(verdict(kSource, "(()\n"),
            "1:1: the \"(\" at position 1 of s is never closed, which breaks 'balanced s'");
  EXPECT_NE(verdict("repeat 2: s[2] in \"()\"\nbalanced s\n", "((\n))\n"), "legal");
  EXPECT_NE(verdict("g[2][2] in \"()\"\nbalanced g\n", "((\n))\n"), "legal");
}

TEST(Balanced, ExplainsSlips) {
  EXPECT_EQ(slip("s[7] in \"()\"\nbalanced s\n"),
            "input.format:2:1: the length of 's' is 7, but brackets come in pairs");
  EXPECT_EQ(slip("s[8] in \"ab\"\nbalanced s\n"),
            "input.format:2:1: 's' holds no pair of (), [], {} or <>; declare it as in "
            "'s[n] in \"()\"'");
}

TEST(BagInExpression, GivesOnlyItsSize) {
  EXPECT_EQ(slip("a[3] in 1..9\nput a into low\nrequire sum(low) <= 9\n"),
            "input.format:3:13: 'low' is a bag; an expression can use only its size, len(low)");
}

TEST(CountOfLines, BoundsAKind) {
  const std::string kinds = "q in 1..9\nrepeat q:\n  | 1, x in 1..9\n  | \"-2\"\n  | \"ask\"\n";
  EXPECT_EQ(verdict(kinds + "exactly 1..q \"ask\" lines\n", "2\n1 5\nask\n"), "legal");
  EXPECT_EQ(verdict(kinds + "at least one \"ask\" line\n", "2\n1 5\n-2\n"),
            "3:1: 0 lines start with \"ask\", which breaks 'at least one \"ask\" line'");
  EXPECT_EQ(verdict(kinds + "at most 1 -2 line\n", "3\n-2\n-2\nask\n"),
            "3:1: 2 lines start with \"-2\", which breaks 'at most 1 -2 line'");
  EXPECT_EQ(verdict(kinds + "exactly q - 1 1 lines\n", "2\n1 5\nask\n"), "legal");
  EXPECT_EQ(slip(kinds + "at least 1 \"asks\" line\n"),
            "input.format:6:12: no kind of line starts with \"asks\"; did you mean 'ask'?");
  EXPECT_EQ(slip(kinds + "exactly 1.. \"ask\" lines\n"),
            "input.format:6:1: expected an upper limit and a value; without the limit, write "
            "'at least'");
}

TEST(CountOfValues, MayHaveAnOpenEnd) {
  EXPECT_EQ(verdict("a[3] in 0..1\nat least 2 0 in a\n", "0 0 0\n"), "legal");
  EXPECT_EQ(verdict("a[3] in 0..1\nat most 2 0 in a\n", "0 0 0\n"),
            "1:5: a has 3 of 0, which breaks 'at most 2 0 in a'");
  EXPECT_EQ(verdict("lines[2] in 0..1\nexactly 1 0 in lines\n", "0 1\n"), "legal");
}

}  // namespace
}  // namespace refute::format
