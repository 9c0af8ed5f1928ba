#include "shrinker/passes/passes.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/shrinker/example.h"

namespace refute::shrinker {
namespace {

// One input that a pass must offer for another.
struct Offer {
  std::string_view pass;
  std::string_view source;
  std::string_view before;
  std::string_view after;
};

constexpr std::string_view kTwoStrings = "s[1..9] in \"abc\"\nt[1..9] in \"abc\"\n";

// A 7, then zeros, then a 9.
std::string very_long_array(std::size_t count) {
  std::string text = std::to_string(count) + "\n7";
  for (std::size_t i = 2; i < count; ++i) text += " 0";
  return text + " 9\n";
}

constexpr std::string_view kLongArray = "n in 1..1e5\na[n] in 0..9\n";
const std::string kVeryLong = very_long_array(kVeryLongTrack);
const std::string kWithoutSecondQuarter = very_long_array(kVeryLongTrack * 3 / 4);

const Offer kOffers[] = {
    {"keep_samples", kLongArray, kVeryLong, "2\n7 9\n"},
    {"erase_long_chunks", kLongArray, kVeryLong, kWithoutSecondQuarter},
    {"isolate_slices", kArray, "9\n1 2 3 4 5 6 7 8 9", "2\n8 9\n"},
    {"simplify_all", "x in 3..9, y in -9..-2, z in -9..9\n", "7 -7 7", "3 -2 0\n"},
    {"join_lists", kTests, "2\n1\n5\n2\n6 7", "1\n3\n5 6 7\n"},
    {"erase_chunks", kArray, "4\n1 2 3 4", "2\n3 4\n"},
    {"erase_unused_labels", "n in 1..1e9\na[2] in 1..n\n", "1000000\n900 70", "2\n2 1\n"},
    {"shorten_long", "x in -10^30..10^30\n", "-12345", "-9\n"},
    {"lower_long", "x in 1..10^30\n", "512", "199\n"},
    {"compress_ranks", kArray, "3\n90 10 50", "3\n2 0 1\n"},
    {"simplify_runs", kArray, "5\n1 2 3 4 5", "5\n0 0 0 0 5\n"},
    {"erase_and_saturate", kArray, "3\n50 60 70", "1\n1000000000\n"},
    {"merge_slices", kArray, "3\n1 20 30", "2\n1 50\n"},
    {"change_kind", "repeat 1:\n  | \"A\", x in 1..9\n  | \"B\", y in 1..9, z in 1..9\n", "B 7 8",
     "A 7\n"},
    {"sort_values", kArray, "3\n9 1 5", "3\n1 5 9\n"},
    {"lower_equal_values", kArray, "3\n9 5 9", "3\n0 5 0\n"},
    {"lower_value", "x in -9..9\n", "-7", "7\n"},
    {"shift_values", kArray, "3\n10 12 11", "3\n0 2 1\n"},
    {"contract_edge", kTree, "5\n1 2\n2 3\n2 4\n2 5", "4\n1 3\n3 2\n3 4\n"},
    {"erase_two", kTwoStrings, "abc\ncab", "ac\nca\n"},
    {"erase_and_adjust", "n in 1..9, k in 0..99\na[n] in 0..99\n", "2 30\n10 20", "1 20\n20\n"},
    {"move_slice", kTests, "2\n2\n5 6\n1\n7", "2\n1\n6\n2\n7 5\n"},
    {"transpose_grid", "r in 1..9, c in 1..9\ng[r][c] in \"abcdef\"\n(y, x) in g\n",
     "3 2\nab\ncd\nef\n3 1", "2 3\nace\nbdf\n1 3\n"},
    {"swap_slices", kTree, "3\n1 2\n2 3", "3\n2 1\n1 3\n"},
    {"relabel", kTwoStrings, "bab\nb", "aba\na\n"},
    {"move_symbol", kGrid, "2 2\nI.\n..", "2 2\n..\nI.\n"},
    {"move_weight", kArray, "2\n4 5", "2\n0 9\n"},
    {"leap_value", kArray, "1\n1237", "1\n7\n"},
};

TEST(Passes, EachOffersWhatItIsFor) {
  for (const Pass& pass : all_passes()) {
    const auto* offer = std::ranges::find(kOffers, pass.name, &Offer::pass);
    ASSERT_NE(offer, std::end(kOffers)) << pass.name << " has no example";
    const Example example(offer->source, offer->before);
    std::set<std::string> offered;
    rc::Seq<Step> all = steps(pass.moves(example.indexed));
    while (const rc::Maybe<Step> step = all.next()) {
      offered.insert(
          example.after([&](Editor& editor) { step->move.edit(editor, step->move.reach); }));
    }
    EXPECT_TRUE(offered.contains(std::string(offer->after)))
        << pass.name << " offers " << testing::PrintToString(offered);
  }
}

TEST(Moves, AWalkResumesAtAPlaceOrTheNextThatExists) {
  const Moves tree = each(3, [](std::size_t outer) {
    return each(2, [=](std::size_t inner) {
      return by_amount(static_cast<Value>(10 * outer + inner + 1), FirstGuesses::bold,
                       [](Editor&, Value) {});
    });
  });
  const auto reaches = [&](Place from) {
    std::vector<Value> found;
    rc::Seq<Step> all = steps(tree, std::move(from));
    while (const rc::Maybe<Step> step = all.next()) found.push_back(step->move.reach);
    return found;
  };
  EXPECT_EQ(reaches({}), (std::vector<Value>{1, 2, 11, 12, 21, 22}));
  EXPECT_EQ(reaches({0, 1, 1}), (std::vector<Value>{12, 21, 22}));
  EXPECT_EQ(reaches({0, 1, 2}), (std::vector<Value>{21, 22}));
}

constexpr Value kReach = 1'000'000'000'000'000'000;

// How many tries the search takes where amounts up to `most` are accepted. It must end on that.
int tries_to_find(AmountSearch search, Value most) {
  Value accepted = 0;
  int tries = 0;
  for (; const std::optional<Value> amount = search.next(); ++tries) {
    if (*amount > most) continue;
    accepted = *amount;
    search.accept();
  }
  EXPECT_EQ(accepted, most);
  return tries;
}

TEST(AmountSearch, FindsEveryThresholdInLogarithmicallyManyTries) {
  for (const FirstGuesses search :
       {FirstGuesses::bold, FirstGuesses::cautious, FirstGuesses::value}) {
    for (const Value most : {Value{0}, Value{1}, kReach / 3, kReach - 900, kReach - 1, kReach}) {
      EXPECT_LE(tries_to_find({search, kReach}, most), 63);
    }
  }
}

TEST(AmountSearch, FindsARoundThresholdAmongItsHints) {
  for (const Value least : {Value{900}, Value{1'000'001}, Value{1} << 31}) {
    EXPECT_LE(tries_to_find({FirstGuesses::value, kReach, amounts_to_round_numbers(kReach)},
                            kReach - least),
              20);
  }
}

}  // namespace
}  // namespace refute::shrinker
