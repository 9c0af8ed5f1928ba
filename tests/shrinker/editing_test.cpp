#include <gtest/gtest.h>

#include <limits>

#include "shrinker/edit/erase.h"
#include "shrinker/edit/slices.h"
#include "tests/shrinker/example.h"

namespace refute::shrinker {
namespace {

std::string erased(std::string_view source, std::string_view text, std::string_view count,
                   std::vector<std::size_t> positions, EraseStyle style = {}) {
  const Example example(source, text);
  return example.after(
      [&](Editor& editor) { erase(editor, example.track(count), Positions(positions), style); });
}

std::string with_value(std::string_view source, std::string_view text, std::string_view name,
                       std::size_t index, Value value) {
  const Example example(source, text);
  return example.after([&](Editor& editor) { editor.set({example.field(name), index}, value); });
}

TEST(Order, FewerValuesComeFirstThenThoseNearerZero) {
  constexpr std::string_view kSigned = "n in 1..9\na[n] in -9..9\n";
  const Example rising[] = {{kSigned, "1\n9"},
                            {kSigned, "2\n0 -9"},
                            {kSigned, "2\n1 0"},
                            {kSigned, "2\n-1 0"},
                            {kSigned, "2\n2 0"}};
  for (const Example& left : rising) {
    for (const Example& right : rising) {
      EXPECT_EQ(smaller(left.format, left.indexed.input(), right.indexed.input()), &left < &right);
    }
  }
}

TEST(Order, ArithmeticStopsAtTheEnds) {
  constexpr Value kTop = std::numeric_limits<Value>::max();
  EXPECT_EQ(plus(kTop, 1), kTop);
  EXPECT_EQ(gap(-kTop, kTop), kTop);
  EXPECT_EQ(toward(-5, 0, kTop), 0);
  EXPECT_TRUE(simpler(kTop, -kTop - 1));
}

TEST(Axes, OnlyFieldsBoundedByTheCountAreReferences) {
  const Example example(
      "n in 1..9, m in 0..n\na[n] in 1..99\nb[m] in 0..n - 1\nr in 1..n, l in 1..r, s in 1..2 * "
      "n\n",
      "1 0\n1\n\n1 1 1");
  std::vector<std::pair<std::string, Value>> origins;
  for (const format::Reference& reference : example.track("n").axis->references) {
    origins.emplace_back(example.format.fields[reference.field].name, reference.origin);
  }
  EXPECT_EQ(origins, (decltype(origins){{"b", 0}, {"r", 1}, {"l", 1}}));
}

TEST(Erase, ACountOwnsEveryListThatItSizes) {
  EXPECT_EQ(
      erased("n in 1..9\na[n] in 0..9\nb[n - 1] in 0..9\nc[2 * n] in 0..9\nd[n + 1] in 0..9\n",
             "3\n1 2 3\n4 5\n1 2 3 4 5 6\n6 7 8 9", "n", {1}),
      "2\n1 3\n5\n1 2 5 6\n6 7 9\n");
}

TEST(Erase, AMirroredItemTakesTheGapAfterIt) {
  EXPECT_EQ(erased("n in 1..9\na[n] in 0..9\nb[n - 1] in 0..9\n", "3\n1 2 3\n4 5", "n", {1},
                   {ReferencePolicy::merge, true}),
            "2\n1 3\n4\n");
}

TEST(Erase, ASquareLosesARowAndAColumnAndItsPiecesFollow) {
  constexpr std::string_view kBoard =
      "n in 1..9, k in 1..9\nb[n][n] in 0..9\nrepeat k:\n  (r, c) in b\ndistinct r, c\n";
  constexpr std::string_view kText = "3 2\n1 2 3\n4 5 6\n7 8 9\n3 3\n2 1";
  EXPECT_EQ(erased(kBoard, kText, "n", {1}), "2 2\n1 3\n7 9\n2 2\n1 1\n");
  EXPECT_EQ(erased(kBoard, kText, "n", {1}, {ReferencePolicy::drop}), "2 1\n1 3\n7 9\n2 2\n");
}

TEST(Erase, HiddenLengthsAreAxes) {
  EXPECT_EQ(erased("s[1..9] in \"abc\"\n", "abca", "len(s)", {0, 2}), "ba\n");
  EXPECT_EQ(erased("repeat 1..9:\n  x in 1..9\n\"0\"\n", "1\n2\n3\n0", "rounds", {1}), "1\n3\n0\n");
}

TEST(Erase, EachTestHasItsOwnAxis) {
  const Example example(kTests, "2\n2\n1 2\n3\n3 4 5");
  EXPECT_EQ(example.after([&](Editor& d) {
    erase(d, example.track("n", 1), Positions(Span{0, 1}));
  }),
            "2\n2\n1 2\n2\n4 5\n");
  EXPECT_EQ(erased(kTests, "2\n2\n1 2\n3\n3 4 5", "t", {0}), "1\n3\n3 4 5\n");
}

TEST(Erase, APermutationClosesTheGapOrItsCycleOrDropsAValue) {
  constexpr std::string_view kPermutation = "n in 1..9\np[n] in 1..n\ndistinct p\n";
  EXPECT_EQ(erased(kPermutation, "4\n3 1 4 2", "n", {0}, {ReferencePolicy::close_gaps}),
            "3\n1 3 2\n");
  EXPECT_EQ(erased(kPermutation, "4\n3 1 4 2", "n", {0}, {ReferencePolicy::merge}), "3\n2 3 1\n");
  EXPECT_EQ(erased(kPermutation, "4\n3 1 4 2", "n", {3}, {ReferencePolicy::drop}), "3\n3 1 2\n");
}

TEST(Erase, ChildrenPassToTheirGrandparent) {
  EXPECT_EQ(erased("n in 1..9\np[i in 2..n] in 1..i - 1\n", "5\n1 1 3 4", "n", {2}), "4\n1 1 3\n");
  EXPECT_EQ(erased("n in 1..9\np[i in 1..n - 1] in 0..i - 1\n", "4\n0 1 2", "n", {0}), "3\n0 1\n");
}

TEST(Erase, ATreeContractsAVertexAndKeepsTheOtherWeights) {
  EXPECT_EQ(erased(kTree, "4\n1 2\n2 3\n2 4", "n", {1}), "3\n1 2\n1 3\n");
  EXPECT_EQ(
      erased("n in 2..9\nrepeat n - 1:\n  u in 1..n - 1, v in u + 1..n, w in 1..9\ntree u, v\n",
             "4\n1 4 7\n1 2 8\n2 3 9", "n", {0}),
      "3\n1 3 8\n1 2 9\n");
}

TEST(Erase, AGraphDropsOrMergesAVertexAndRecountsItsEdges) {
  constexpr std::string_view kGraph =
      "n in 1..9, m in 0..9\nrepeat m:\n  u in 1..n, v in 1..n\ngraph u, v: simple\n";
  constexpr std::string_view kText = "4 4\n1 2\n2 3\n1 3\n2 4";
  EXPECT_EQ(erased(kGraph, kText, "n", {1}, {ReferencePolicy::drop}), "3 1\n1 2\n");
  EXPECT_EQ(erased(kGraph, kText, "n", {1}, {ReferencePolicy::merge}), "3 2\n1 2\n1 3\n");
}

TEST(Erase, ANumberBoundedByTheCountIsRenumberedOrKept) {
  constexpr std::string_view kWindow = "n in 1..9, k in 1..n\na[n] in 0..9\n";
  EXPECT_EQ(erased(kWindow, "3 2\n4 5 6", "n", {0}), "2 1\n5 6\n");
  EXPECT_EQ(erased(kWindow, "3 2\n4 5 6", "n", {0}, {ReferencePolicy::keep}), "2 2\n5 6\n");
  EXPECT_EQ(erased(kWindow, "3 3\n4 5 6", "n", {0}, {ReferencePolicy::keep}), "2 2\n5 6\n");
}

TEST(RestoreConstraints, AStatedSumGivesWayUnlessItWasEdited) {
  constexpr std::string_view kParts = "n in 1..9, s in 1..99\na[n] in 1..9\nsum a == s\n";
  EXPECT_EQ(erased(kParts, "3 12\n3 4 5", "n", {1}), "2 8\n3 5\n");
  EXPECT_EQ(with_value(kParts, "3 12\n3 4 5", "s", 0, 6), "3 6\n3 2 1\n");
  EXPECT_EQ(erased("n in 1..9\na[n] in 1..9\nsum a == 12\n", "3\n3 4 5", "n", {1}), "2\n3 9\n");
}

TEST(RestoreConstraints, ALostSymbolComesBackOnAnEmptyCell) {
  EXPECT_EQ(erased(std::string(kGrid) + "exactly 1 \"I\" in g\n", "2 2\nI.\n.#", "r", {0}),
            "1 2\nI#\n");
}

TEST(RestoreConstraints, ValuesStayDistinctAndSorted) {
  EXPECT_EQ(with_value("a[3] in 1..3\ndistinct a\n", "3 2 1", "a", 0, 1), "1 2 3\n");
  EXPECT_EQ(with_value("a[3] in 1..9\nsorted a\ndistinct a\n", "1 5 9", "a", 2, 1), "1 2 5\n");
}

TEST(Settle, RefusesWhatItCannotRestore) {
  EXPECT_EQ(with_value(kTree, "3\n1 2\n2 3", "v", 1, 1), "invalid");
  EXPECT_EQ(erased("n in 1..9\na[n] in 0..9\nrequire n % 2 == 0\n", "4\n1 2 3 4", "n", {0}),
            "invalid");
  EXPECT_EQ(with_value(kArray, "1\n5", "n", 0, 200'000), "invalid");
}

TEST(Slices, SwappingAndDoublingKeepWhatReferencesName) {
  const Example example("n in 1..9\na[n] in 0..9\nat in 1..n\n", "3\n7 8 9\n3");
  EXPECT_EQ(example.after([&](Editor& d) { swap_positions(d, example.track("n"), 0, 2); }),
            "3\n9 8 7\n1\n");
  EXPECT_EQ(example.after([&](Editor& d) { double_position(d, example.track("n"), 0); }),
            "4\n7 7 8 9\n4\n");
}

}  // namespace
}  // namespace refute::shrinker
