#include "driver/campaign/legality/formats.h"
#include "driver/campaign/search/sources/format_source.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

std::unique_ptr<Source> full_size_inputs(const SourceSetup& setup);

class FullSizeInputsTest : public Owners {
 protected:
  void SetUp() override {
    while (state.ladder.is_climbing()) state.ladder.record(state.ladder.next_size(), {});
  }

  // Plays a round of long inputs that each take the reference that long; 0 for no answer.
  Round play(double seconds_each) {
    Round round = source->plan();
    const std::size_t inputs = round.makers.size();
    NewCase made{{.input = std::string(1'000'000, '1')}};
    made.reference_seconds = seconds_each;
    if (seconds_each > 0) made.test.expected = "0\n";
    source->inspect(made);
    const double seconds = seconds_each * static_cast<double>(inputs);
    now += seconds;
    source->learn({.attempts = inputs,
                   .inputs = inputs,
                   .beyond_reference = seconds_each > 0 ? 0 : inputs,
                   .seconds = seconds});
    return round;
  }

  const Settings settings{};
  const Solutions no_solutions{};
  std::vector<UserGenerator> no_generators;
  const Legality legality{{.format = format::parse("s[1..1e6] in \"01\"\n")}};
  Formats formats{legality, {no_generators}, budget, workers, log};
  const SharedFormat working = formats.for_search();
  const CaseMakers makers{legality, *working};
  SourceParts parts{legality, &makers, no_generators, no_solutions, settings, judge, budget,
                    log,      1};
  SearchState state{.ladder = SizeLadder(1)};
  const std::unique_ptr<Source> source = full_size_inputs({parts, state, 0});
};

TEST_F(FullSizeInputsTest, TheFirstAnswersComeBeforeOtherInputsForHalfOfTheTime) {
  now = 1.5;
  EXPECT_TRUE(play(0.5).asks_reference);
  EXPECT_TRUE(source->claim().urgent);
  play(0.5);
  EXPECT_FALSE(source->claim().urgent);
}

TEST_F(FullSizeInputsTest, AQuickReferenceIsNotWaitedForLongOnOneShape) {
  EXPECT_EQ(play(0.02).reference_seconds, std::nullopt);
  EXPECT_NEAR(play(0.2).reference_seconds.value_or(0), 1, 1e-9);
  EXPECT_NEAR(play(0.02).reference_seconds.value_or(0), 2, 1e-9);
}

TEST_F(FullSizeInputsTest, AReferenceThatSeldomAnswersIsAskedNoMore) {
  EXPECT_TRUE(play(0).asks_reference);
  EXPECT_FALSE(play(0).asks_reference);
}

}  // namespace refute::campaign
