#include "driver/campaign/search/search_loop.h"

#include "driver/campaign/shrinking/failure_shrinker.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {
namespace {

// Counts upward, ten inputs to a round, and notes what it is told of each round.
class CountingSource : public Source {
 public:
  explicit CountingSource(std::vector<RoundResult>& results) : results_(results) {}

  Claim claim() const override { return {1}; }

  Round plan() override {
    Round round{.guides_search = false};
    for (int i = 0; i < 10; ++i) {
      round.makers.emplace_back(
          [number = next_++ / 2] { return NewCase{{.input = std::to_string(number) + "\n"}}; });
    }
    return round;
  }

  std::size_t learn(const RoundResult& result) override {
    results_.push_back(result);
    return Source::learn(result);
  }

 private:
  std::vector<RoundResult>& results_;
  int next_ = 0;
};

}  // namespace

class SearchTest : public Owners {
 protected:
  // Searches and shrinks, and returns how many cases were made.
  std::size_t search(Solution& solution, std::size_t cases) {
    const Solutions solutions = {&solution};
    const SharedFormat working = formats.for_search();
    const CaseMakers makers(legality, *working);
    FailureShrinker shrinker{legality, formats, oracle, judge, confirmer, budget, workers, log, 1};
    SearchLoop loop(
        {legality, &makers, no_generators, solutions, settings, judge, budget, log, 1},
        {cases, false, [&](const Solutions& refuted) { shrinker.shrink(refuted, false); }}, oracle,
        checker_probe, case_runner, workers);
    loop.run();
    return loop.counts().made;
  }

  Settings settings{.cases = 1};
  std::vector<UserGenerator> no_generators;
  const Legality legality{{.format = format::parse("n in 1..1e9\n"), .maxima = {{"n", 1'000'000}}}};
  Formats formats{legality, {no_generators}, budget, workers, log};
};

TEST_F(SearchTest, AProducerAnswersEachNewInputOnceAndTellsItsSource) {
  std::vector<RoundResult> results;
  Sources sources;
  sources.push_back(std::make_unique<CountingSource>(results));
  SearchState state{.ladder = SizeLadder(1)};
  CaseProducer producer(std::move(sources), state, oracle, workers, {});
  std::string answers;
  while (results.empty()) {
    for (const Case& test : producer.next(100)) answers += results.empty() ? *test.expected : "";
  }
  EXPECT_EQ(answers, "0\n2\n4\n6\n8\n");
  EXPECT_EQ(results.front().attempts, 10U);
  EXPECT_EQ(results.front().inputs, 5U);
}

TEST_F(SearchTest, FindsAndShrinksAFailure) {
  Solution solution = solution_that(computes([](long long n) { return n > 777 ? 0 : 2 * n; }));
  search(solution, 1000);
  ASSERT_TRUE(solution.refutation);
  EXPECT_EQ(solution.refutation->test.input, "778\n");
  EXPECT_EQ(solution.refutation->test.answer_from, AnswerFrom::checked_reference);
}

TEST_F(SearchTest, EverySourceKeepsToMax) {
  Solution solution =
      solution_that(computes([](long long n) { return n > 1'000'000 ? 0 : 2 * n; }));
  EXPECT_EQ(search(solution, 1000), 1000U);
  EXPECT_TRUE(solution.is_standing());
  EXPECT_EQ(solution.result.cases, 1000U);
}

TEST_F(SearchTest, ShrinkingDoesNotSlideOntoAnUnsoundAnswer) {
  const auto is_unsound = [](long long n) { return n == 1; };
  use_reference(fake_program(computes([=](long long n) { return is_unsound(n) ? -1 : 2 * n; })),
                fake_program([=](const runner::Request& request) {
                  return request.input == "1\n" ? crashes("runtime error: overflow")
                                                : kDoubles(request);
                }));
  Solution solution = solution_that(computes([](long long n) { return n > 777 ? 0 : 2 * n; }));
  search(solution, 1000);
  ASSERT_TRUE(solution.refutation);
  EXPECT_EQ(solution.refutation->test.input, "778\n");
}

TEST_F(SearchTest, EndsWhenTheTimeIsSpent) {
  Solution solution = solution_that([this](const runner::Request& request) {
    now += 0.5;
    return kDoubles(request);
  });
  search(solution, 1000);
  EXPECT_GE(now, 10);
  EXPECT_LE(now, 12.5);
}

}  // namespace refute::campaign
