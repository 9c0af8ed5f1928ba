#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

class OracleTest : public Owners {
 protected:
  // Prints 0 from 100 on, where its sanitized build objects.
  void use_overflowing_reference() {
    use_reference(fake_program(computes([](long long n) { return n < 100 ? 2 * n : 0; })),
                  fake_program([](const runner::Request& request) {
                    return request.input.size() < 4
                               ? kDoubles(request)
                               : crashes("runtime error: signed integer overflow");
                  }));
  }
};

TEST_F(OracleTest, ACrashIsExcusedOnlyOnALargeInput) {
  use_reference(fake_program(always(crashes("IndexError"))));
  EXPECT_EQ(oracle.ask("100000\n", 1).kind, Answer::Kind::broken);
  EXPECT_EQ(oracle.ask("100000\n", 1, {.by_numbers = true}).kind, Answer::Kind::beyond);
  EXPECT_EQ(oracle.ask("100\n", 1, {.by_numbers = true}).kind, Answer::Kind::broken);
  EXPECT_EQ(oracle.ask("1\n", 1, {.values = 900}).kind, Answer::Kind::beyond);
  EXPECT_EQ(oracle.ask(std::string(5000, 'a'), 1).kind, Answer::Kind::beyond);
  Case test{.input = "1\n"};
  EXPECT_THAT([&] { oracle.answer(test, 1); },
              ThrowsMessage<HarnessError>(HasSubstr("IndexError")));
}

TEST_F(OracleTest, AReferenceThatOnlyCrashesIsBrokenAtAnySize) {
  use_reference(fake_program(always(crashes("NameError"))));
  Case large{.input = std::string(5000, 'a')};
  EXPECT_THAT(
      [&] {
        for (int i = 0; i < 10; ++i) oracle.answer(large, 1);
      },
      ThrowsMessage<HarnessError>(HasSubstr("NameError")));
}

TEST_F(OracleTest, DeepRecursionAndSlownessAreNoFaults) {
  use_reference(fake_program(always(crashes("RecursionError"))));
  EXPECT_EQ(oracle.ask("1\n", 1).kind, Answer::Kind::beyond);
  use_reference(fake_program(always(times_out())));
  EXPECT_EQ(oracle.ask("1\n", 1).kind, Answer::Kind::too_slow);
}

TEST_F(OracleTest, VouchesForASoundAnswer) {
  use_overflowing_reference();
  Case test = case_of(21);
  oracle.vouch_for(test);
  EXPECT_EQ(test.expected, "42\n");
  EXPECT_EQ(test.answer_from, AnswerFrom::checked_reference);
  EXPECT_THAT(log.notes(), testing::IsEmpty());
}

TEST_F(OracleTest, TakesBackAnAnswerThatTheSanitizersObjectTo) {
  use_overflowing_reference();
  const std::size_t revision = oracle.revision();
  Case test{.input = "100\n"};
  EXPECT_TRUE(oracle.answer(test, 1).is_given());
  oracle.vouch_for(test);
  EXPECT_EQ(test.expected, std::nullopt);
  EXPECT_THAT(log.notes(), testing::ElementsAre(HasSubstr("signed integer overflow")));
  EXPECT_GT(oracle.revision(), revision);
  EXPECT_EQ(oracle.ask("101\n", 1).kind, Answer::Kind::beyond);
  EXPECT_EQ(oracle.ask("5\n", 1).text, "10\n");
}

TEST_F(OracleTest, AWrappedAnswerAccusesNobody) {
  use_reference(fake_program(computes([](long long n) { return static_cast<int>(2 * n); })));
  Case test{.input = "2000000000\n"};
  oracle.answer(test, 1);
  const Case unchecked = test;
  EXPECT_FALSE(oracle.has_wrapped_again(unchecked, "4000000000\n"));
  oracle.vouch_against(test, "4000000000\n");
  EXPECT_EQ(test.expected, std::nullopt);
  EXPECT_THAT(log.notes(), testing::ElementsAre(HasSubstr("probably overflowed")));
  EXPECT_TRUE(oracle.has_wrapped_again(unchecked, "4000000000\n"));
  EXPECT_FALSE(oracle.has_wrapped_again(unchecked, "4000000001\n"));
}

TEST_F(OracleTest, AnInfinityInPlaceOfMinusOneIsStillWrong) {
  use_reference(fake_program(always(prints("-1\n"))));
  Case test{.input = "1\n"};
  oracle.answer(test, 1);
  oracle.vouch_against(test, "9223372036854775807\n");
  EXPECT_EQ(test.expected, "-1\n");
}

TEST_F(OracleTest, TheAnswerThatIsVouchedForIsToTheInputWithItsEmptyLastLine) {
  use_reference(fake_program([](const runner::Request& request) {
    return prints(std::to_string(std::ranges::count(request.input, '\n')));
  }));
  Case test{.input = "a\n\n"};
  oracle.answer(test, 1);
  oracle.vouch_for(test);
  EXPECT_EQ(test.expected, "2");
}

TEST_F(OracleTest, SilenceIsBelievedOnlyOnceTheReferenceHasPrintedSomething) {
  use_reference(fake_program(
      [](const runner::Request& request) { return prints(request.input == "1\n" ? "" : "2\n"); }));
  Case test{.input = "1\n"};
  oracle.answer(test, 1);
  oracle.vouch_against(test, "junk");
  EXPECT_EQ(test.expected, std::nullopt);
  EXPECT_THAT([&] { oracle.require_real_answers(); },
              ThrowsMessage<HarnessError>(HasSubstr("printed nothing")));
  const std::size_t revision = oracle.revision();
  oracle.ask("2\n", 1);
  EXPECT_GT(oracle.revision(), revision);
  oracle.answer(test, 1);
  oracle.vouch_against(test, "junk");
  EXPECT_EQ(test.expected, "");
}

TEST_F(OracleTest, LeavesTheUsersAnswerAlone) {
  use_overflowing_reference();
  Case test{.input = "100\n", .expected = "200\n", .answer_from = AnswerFrom::file};
  oracle.vouch_for(test);
  EXPECT_EQ(test.expected, "200\n");
}

TEST_F(OracleTest, AColdAnswerReplacesAWarmOne) {
  use_reference(fake_program(always(prints("0\n")), kDoubles));
  Case test{.input = "4\n"};
  oracle.answer(test, 1);
  oracle.vouch_for(test);
  EXPECT_EQ(test.expected, "8\n");
  EXPECT_TRUE(oracle.reference()->is_cold());
}

TEST_F(OracleTest, AReferenceThatChangesItsMindIsBroken) {
  use_reference(
      fake_program(computes([runs = std::make_shared<int>()](long long) { return ++*runs; })));
  Case test = case_of(4);
  EXPECT_THAT([&] { oracle.vouch_for(test); },
              ThrowsMessage<HarnessError>(HasSubstr("different answers")));
}

TEST_F(OracleTest, RemembersAnswersButNotTimeouts) {
  int runs = 0;
  use_reference(fake_program([&](const runner::Request& request) {
    return ++runs == 1 ? times_out() : kDoubles(request);
  }));
  EXPECT_EQ(oracle.remembered_answer("4\n", 1), std::nullopt);
  EXPECT_EQ(oracle.remembered_answer("4\n", 1), "8\n");
  EXPECT_EQ(oracle.remembered_answer("4\n", 1), "8\n");
  EXPECT_EQ(runs, 2);
}

}  // namespace refute::campaign
