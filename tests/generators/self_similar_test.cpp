// Strings overlap themselves and each other, far more often than by chance.
#include "generators/shapes/self_similar.h"

#include <gtest/gtest.h>

#include <set>

#include "tests/generators/samples.h"

namespace refute::generators {
namespace {

constexpr std::string_view kTextAndPattern =
    "s[1..1e6] in \"a\"..\"z\"\np[1..1e6] in \"a\"..\"z\"\n";

std::size_t occurrences(const Values& text, const Values& pattern) {
  std::size_t found = 0;
  for (auto at = text.begin(); text.end() - at >= std::ssize(pattern); ++at)
    found += std::equal(pattern.begin(), pattern.end(), at) ? 1 : 0;
  return found;
}

std::size_t different_parts(const Values& word, std::ptrdiff_t length) {
  std::set<Values> parts;
  for (auto at = word.begin(); word.end() - at >= length; ++at) parts.emplace(at, at + length);
  return parts.size();
}

Values self_similar(Similarity similarity, std::size_t length, const Values& letters, Dice& dice) {
  Values word(length, -1);
  fill_self_similar(word, similarity, letters, dice);
  return word;
}

TEST(SelfSimilar, TheFibonacciWord) {
  Dice dice(1);
  EXPECT_EQ(self_similar(Similarity::fibonacci, 8, {7, 4}, dice), (Values{7, 4, 7, 7, 4, 7, 4, 7}));
}

TEST(SelfSimilar, WordsOfEveryLengthKeepToTheirLetters) {
  Dice dice(1);
  for (std::size_t draw = 0; draw < 2000; ++draw) {
    const Values letters = dice.one_in(2) ? Values{7, 4} : Values{7, 4, 9};
    for (const Value letter : self_similar(pick_similarity(dice), draw % 20, letters, dice))
      ASSERT_EQ(std::ranges::count(letters, letter), 1);
  }
}

TEST(SelfSimilar, LongWordsHaveFewDifferentParts) {
  Dice dice(1);
  for (std::size_t draw = 0; draw < 40; ++draw) {
    // A random word would have nearly 1000.
    const Values word = self_similar(pick_similarity(dice), 1000, {0, 1}, dice);
    EXPECT_LT(different_parts(word, 16), 500U);
  }
}

TEST(CutStrings, OfAnyLengthHoldOnlyLettersOfTheSource) {
  Dice dice(1);
  for (std::size_t draw = 0; draw < 2000; ++draw) {
    Values source(1 + dice.below(8));
    for (Value& letter : source) letter = uniform(dice, {1, 1000});
    Values cut(dice.below(20));
    cut_from(source, cut, dice);
    for (const Value letter : cut) ASSERT_GT(std::ranges::count(source, letter), 0);
  }
}

TEST(CutStrings, SmallPatternsOftenOccurInTheirText) {
  const Subject subject(kTextAndPattern);
  const std::vector<Sample> samples = subject.fresh(2000, {12});
  const auto times_found = [&](std::size_t least) {
    return count_of(samples, [=](const Sample& s) {
      return s["p"].size() >= 4 && different(s["p"]) > 1 && occurrences(s["s"], s["p"]) >= least;
    });
  };
  EXPECT_GE(times_found(1), 80U);
  EXPECT_GE(times_found(2), 8U);
}

TEST(CutStrings, AWorstCaseHasALongPatternThatNearlyOccursEverywhere) {
  const Subject subject(kTextAndPattern);
  EXPECT_GT(count_of(subject.worst(14, 1000),
                     [](const Sample& s) {
                       const Values start(s["p"].begin(), s["p"].end() - 1);
                       return start.size() > 300 && occurrences(s["s"], start) > 300 &&
                              occurrences(s["s"], s["p"]) <= 1;
                     }),
            0U);
}

TEST(CutStrings, MutantsCutOneStringFromAnother) {
  const Subject subject(kTextAndPattern);
  const Sample parent = subject.read("abcdefghij\nvwxyz\n");
  EXPECT_GE(count_of(subject.neighbours(parent, parent, 1000, {12}),
                     [](const Sample& s) {
                       return s["p"].size() == 5 && occurrences(s["s"], s["p"]) > 0;
                     }),
            30U);
}

}  // namespace
}  // namespace refute::generators
