#include "driver/campaign/search/corpus.h"

#include <gtest/gtest.h>

#include <string>

namespace refute::campaign {
namespace {

SharedInput input_of(format::Value value, std::size_t copies = 1) {
  return std::make_shared<const format::Input>(
      format::Input{{std::vector<format::Value>(copies, value)}});
}

Worth offer_answer(Corpus& corpus, format::Value answer, std::size_t copies = 1) {
  return corpus.offer(input_of(answer, copies), traits_of(std::to_string(answer)));
}

}  // namespace

TEST(AnswerTraits, DescribeNumbersWordsAndShape) {
  const std::vector<Trait> traits = traits_of("YES\n3 -8 5.75\n");
  const std::vector<Trait> expected = {{Measure::first_number, 3},  {Measure::greatest_number, 5},
                                       {Measure::least_number, -8}, {Measure::last_number, 5},
                                       {Measure::tokens, 4},        {Measure::lines, 1},
                                       {Measure::longest_word, 3}};
  EXPECT_EQ(std::vector(traits.begin(), traits.end() - 1), expected);
  EXPECT_NE(traits.back(), traits_of("NO").back());
}

TEST(Corpus, RanksRecordsAboveNewAnswersAboveKnownOnes) {
  Corpus corpus;
  offer_answer(corpus, 1);
  EXPECT_EQ(offer_answer(corpus, 900), Worth::essential);
  EXPECT_EQ(offer_answer(corpus, 899), Worth::novel);
  EXPECT_EQ(offer_answer(corpus, 899), Worth::ordinary);
}

TEST(Corpus, LargeAnswersThatAreCloseAreOneAnswer) {
  Corpus corpus;
  for (const format::Value answer : {0LL, 1LL << 60, 1LL << 40}) offer_answer(corpus, answer);
  EXPECT_EQ(offer_answer(corpus, (1LL << 40) + 12345), Worth::ordinary);
}

TEST(Corpus, KeepsItsRecordAndPicksItMostOften) {
  Corpus corpus;
  for (format::Value answer = 0; answer < 500; ++answer) offer_answer(corpus, answer);
  offer_answer(corpus, 1'000'001);
  offer_answer(corpus, 1'000'000);
  EXPECT_EQ(corpus.best(1).front()->columns[0][0], 1'000'001);
  Dice dice(1);
  int records = 0;
  for (int i = 0; i < 5000; ++i)
    records += static_cast<int>(corpus.pick(dice).input->columns[0][0] > 500);
  EXPECT_GT(records, 150);
}

TEST(Corpus, MovesAwayFromADominantAnswer) {
  Corpus corpus;
  for (int i = 0; i < 200; ++i) offer_answer(corpus, i % 10 == 0 ? i % 3 : 7);
  EXPECT_TRUE(corpus.is_exception(traits_of("2")));
  EXPECT_FALSE(corpus.is_exception(traits_of("7")));
  Dice dice(1);
  int dominant = 0;
  for (int i = 0; i < 1000; ++i)
    dominant += static_cast<int>(corpus.pick(dice).input->columns[0][0] == 7);
  EXPECT_LT(dominant, 150);
  for (int answer = 0; answer < 200; ++answer) offer_answer(corpus, answer);
  EXPECT_FALSE(corpus.is_exception(traits_of("2")));
}

TEST(Corpus, RestartsAfterALongTimeWithoutARecord) {
  Corpus corpus;
  offer_answer(corpus, 900);
  const auto input = input_of(1);
  const auto traits = traits_of("1");
  int offers = 0;
  for (; !corpus.empty(); ++offers) {
    corpus.offer(input, traits);
    corpus.restart_if_stalled();
  }
  EXPECT_GT(offers, 10'000);
  EXPECT_EQ(corpus.best(1).front()->columns[0][0], 900);
}

TEST(Corpus, StopsGrowingWhenFull) {
  Corpus corpus;
  offer_answer(corpus, 2000);
  for (format::Value answer = 0; answer < 2000; ++answer) offer_answer(corpus, answer, 2000);
  EXPECT_LT(corpus.best(2000).size(), 1100U);
}

TEST(Corpus, KeepsAnInputForNewCoverageOnly) {
  Corpus corpus;
  EXPECT_TRUE(corpus.offer_coverage(input_of(1), std::vector<std::uint32_t>{1, 2}));
  EXPECT_FALSE(corpus.offer_coverage(input_of(2), std::vector<std::uint32_t>{2}));
  Dice dice(1);
  EXPECT_EQ(corpus.pick_by_coverage(dice).input->columns[0][0], 1);
}

}  // namespace refute::campaign
