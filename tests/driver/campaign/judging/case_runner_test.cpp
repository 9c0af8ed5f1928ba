#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

class CaseRunnerTest : public Owners {
 protected:
  // The row's verdicts on the cases 1 to 9, with "-" for one left out.
  std::string run(Solution& solution, bool stops_at_failure = false) {
    std::string codes;
    const auto spell = [&](const Row& row) {
      for (const Row::Cell& cell : row.cells)
        codes += cell.verdict ? checker::code(*cell.verdict)[0] : '-';
    };
    case_runner.run(cases, {&solution}, {stops_at_failure, spell});
    return codes;
  }

  static Behaviour wrong_from(long long first) {
    return computes([first](long long n) { return n >= first ? -1 : 2 * n; });
  }

  std::vector<Case> cases = {case_of(1), case_of(2), case_of(3), case_of(4), case_of(5),
                             case_of(6), case_of(7), case_of(8), case_of(9)};
};

TEST_F(CaseRunnerTest, TheFirstFailureIsTheVerdictWhateverTheThreads) {
  Solution searched = solution_that(wrong_from(4));
  EXPECT_EQ(run(searched, true), "OOOW-----");
  EXPECT_EQ(searched.refutation->test.input, "4\n");
  Solution tested = solution_that(wrong_from(4));
  EXPECT_EQ(run(tested), "OOOWWWWWW");
  EXPECT_EQ(tested.refutation->test.input, "4\n");
}

TEST_F(CaseRunnerTest, AFailureOfTheWarmExecutorAloneStepsItDown) {
  Solution solution = solution_that(wrong_from(4), kDoubles);
  EXPECT_EQ(run(solution), "OOOOOOOOO");
  EXPECT_TRUE(solution.is_standing());
  EXPECT_TRUE(solution.pool->is_cold());
}

TEST_F(CaseRunnerTest, TheAuditFindsWhatTheWarmExecutorHides) {
  Solution solution = solution_that(kDoubles, wrong_from(1));
  run(solution);
  EXPECT_EQ(solution.result.verdict, Verdict::wrong_answer);
}

TEST_F(CaseRunnerTest, AFailureThatComesAndGoesIsFlaky) {
  const auto runs = std::make_shared<std::atomic<int>>();
  Solution solution = solution_that(
      computes([runs](long long n) { return n == 4 && ++*runs % 3 != 0 ? 0 : 2 * n; }));
  EXPECT_EQ(run(solution), "OOOFOOOOO");
}

TEST_F(CaseRunnerTest, ATimeoutThatPassesAloneIsAcquitted) {
  Solution solution = solution_that(always(times_out()), kDoubles);
  EXPECT_EQ(run(solution), "OOOOOOOOO");
}

TEST_F(CaseRunnerTest, NoCellRestsOnAnUnsoundAnswer) {
  use_reference(fake_program(kDoubles), fake_program([](const runner::Request& request) {
                  return request.input == "5\n" ? kDoubles(request)
                                                : crashes("runtime error: overflow");
                }));
  Solution solution = solution_that(wrong_from(4));
  EXPECT_EQ(run(solution), "OOOOWOOOO");
  EXPECT_EQ(solution.refutation->test.input, "5\n");
}

TEST_F(CaseRunnerTest, ACrowdIsJudgedSideBySide) {
  std::vector<Solution> crowd;
  Solutions all;
  for (long long i = 0; i < 100; ++i) crowd.push_back(solution_that(wrong_from(1 + i % 10)));
  std::ranges::transform(crowd, std::back_inserter(all),
                         [](Solution& solution) { return &solution; });
  std::size_t rows = 0;
  case_runner.run(cases, all, {true, [&](const Row&) { ++rows; }});
  EXPECT_EQ(rows, 100U);
  for (std::size_t i = 0; i < crowd.size(); ++i) {
    const std::string failing = crowd[i].refutation ? crowd[i].refutation->test.input : "10\n";
    EXPECT_EQ(failing, std::to_string(1 + i % 10) + "\n");
  }
}

}  // namespace refute::campaign
