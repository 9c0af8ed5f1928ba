// What the reference's crashes and hangs say about inputs that nothing has validated.

#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

class GuessesTest : public Owners {
 protected:
  // Doubles every number but 0.
  static Behaviour on_zero(const runner::RunResult& result) {
    return [result](const runner::Request& request) {
      return request.input == "0\n" ? result : kDoubles(request);
    };
  }

  bool convicts(const Behaviour& behaviour, Case test) {
    Solution solution = solution_that(behaviour);
    return confirmer.confirm(solution, test, judge.run(solution, test, Mode::warm));
  }

  Case guess{.input = "0\n", .validated = false};
};

TEST_F(GuessesTest, ACrashOfTheReferenceShowsThatAGuessIsIllegal) {
  use_reference(fake_program(on_zero(crashes("ZeroDivisionError"))));
  oracle.ask("1\n", 1);
  for (int i = 0; i < 200; ++i) ASSERT_EQ(oracle.answer(guess, 1).kind, Answer::Kind::illegal);
  EXPECT_THAT(oracle.first_crash_on_guess().value_or(""), HasSubstr("ZeroDivisionError"));
  Case legal{.input = "0\n"};
  EXPECT_THROW(oracle.answer(legal, 1), HarnessError);
}

TEST_F(GuessesTest, AReferenceThatAnswersNothingIsStillBroken) {
  use_reference(fake_program(always(crashes("NameError"))));
  EXPECT_THAT(
      [&] {
        for (int i = 0; i < 200; ++i) oracle.answer(guess, 1);
      },
      ThrowsMessage<HarnessError>(HasSubstr("NameError")));
}

TEST_F(GuessesTest, FailingAsTheReferenceDoesConvictsOnlyOnAValidatedInput) {
  for (const runner::RunResult& failure : {crashes(), times_out()}) {
    use_reference(fake_program(on_zero(failure)));
    EXPECT_FALSE(convicts(on_zero(failure), guess));
    EXPECT_TRUE(convicts(on_zero(failure), {.input = "0\n"}));
  }
}

TEST_F(GuessesTest, FailingWhereTheReferenceAnswersConvicts) {
  EXPECT_TRUE(convicts(on_zero(crashes()), guess));
  EXPECT_TRUE(convicts(on_zero(times_out()), guess));
}

}  // namespace refute::campaign
