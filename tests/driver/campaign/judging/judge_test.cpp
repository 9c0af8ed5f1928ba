#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

using JudgeTest = Owners;

TEST_F(JudgeTest, TheEndingComesBeforeTheOutput) {
  const auto verdict_of = [&](const runner::RunResult& run) {
    return judge.run(solution_that(always(run)), case_of(1), Mode::warm).verdict;
  };
  EXPECT_EQ(verdict_of(prints(" 2")), Verdict::ok);
  EXPECT_EQ(verdict_of(prints("3\n")), Verdict::wrong_answer);
  EXPECT_EQ(verdict_of({.code = 1, .output = "2\n"}), Verdict::runtime_error);
  EXPECT_EQ(verdict_of(times_out()), Verdict::time_limit);
}

TEST_F(JudgeTest, WithoutAnAnswerAnyOutputPasses) {
  EXPECT_FALSE(
      judge.run(solution_that(always(prints("3\n"))), {.input = "1\n"}, Mode::warm).failed());
}

TEST_F(JudgeTest, AnotherTimeLimitReplacesTheSolutions) {
  const Solution echo = solution_that([](const runner::Request& request) {
    return runner::RunResult{.cpu_seconds = request.limits.cpu_seconds};
  });
  EXPECT_EQ(judge.run(echo, {}, Mode::warm).run.cpu_seconds, 2);
  EXPECT_EQ(judge.run(echo, {}, Mode::warm, 0.5).run.cpu_seconds, 0.5);
}

}  // namespace refute::campaign
