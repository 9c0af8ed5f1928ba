#include "driver/campaign/suspicions/examination.h"

#include "driver/campaign/suspicions/near_limit.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {
namespace {

using testing::IsEmpty;

// The inputs are arrays, and the right answer is their length.
long long length_of(const runner::Request& request) {
  return std::stoll(std::string(request.input));
}

std::string array_of(std::size_t length) {
  std::string text = std::to_string(length) + "\n0";
  for (std::size_t i = 1; i < length; ++i) text += " 0";
  return text + "\n";
}

std::string overflow_at(int line) {
  return "/src/sol.cpp:" + std::to_string(line) + ":7: runtime error: signed integer overflow\n";
}

class ExaminationTest : public Owners {
 protected:
  void reference_reaches(long long reach) {
    use_reference(fake_program([=](const runner::Request& request) {
      return length_of(request) > reach ? times_out() : kLength(request);
    }));
  }

  // Each report appears from its length on.
  void examine(const std::map<long long, std::string>& reports) {
    const SharedPool sanitized = fake_program([=](const runner::Request& request) {
      runner::RunResult result;
      for (const auto& [least, report] : reports) {
        if (length_of(request) >= least) result.errors += report;
      }
      return result;
    });
    const SanitizedBuild build({sanitized, sanitized}, solution.limits, judge);
    TrialInputs inputs;
    inputs.add_worst_cases(arrays, formats.for_search(), 1);
    Examination({arrays, formats, oracle, judge, case_runner, budget, workers, inputs}, solution,
                build, budget.at_most(kUnlimited))
        .run();
  }

  const std::vector<Suspicion>& suspicions() const { return solution.result.suspicions; }

  inline static const Behaviour kLength = computes([](long long n) { return n; });
  const Legality arrays{{.format = format::parse("n in 1..2000\na[n] in 0..0\n")}};
  const std::vector<UserGenerator> no_generators{};
  Formats formats{arrays, {no_generators}, budget, workers, log};
  Solution solution = solution_that(kLength);
};

TEST_F(ExaminationTest, AFindingBeyondTheReferenceIsASuspicionOnTheSmallestInput) {
  reference_reaches(200);
  examine({{1000, overflow_at(9)}});
  EXPECT_EQ(solution.result.verdict, Verdict::ok);
  ASSERT_EQ(suspicions().size(), 1U);
  EXPECT_EQ(suspicions()[0].input, array_of(1000));
  EXPECT_THAT(suspicions()[0].message, HasSubstr("signed integer overflow"));
  EXPECT_THAT(suspicions()[0].message, HasSubstr("could not be checked"));
}

TEST_F(ExaminationTest, ALargerInputConvictsWhereTheSmallestIsStillRight) {
  reference_reaches(2000);
  solution = solution_that(computes([](long long n) { return n > 1000 ? -n : n; }));
  examine({{1000, overflow_at(9)}});
  EXPECT_EQ(solution.result.verdict, Verdict::wrong_answer);
  EXPECT_THAT(solution.final_result().suspicions, IsEmpty());
}

TEST_F(ExaminationTest, AWrapOnSmallInputsWithRightAnswersIsHarmlessAndHidesNothing) {
  reference_reaches(200);
  examine({{10, overflow_at(4)}, {1000, overflow_at(9)}});
  ASSERT_EQ(suspicions().size(), 1U);
  EXPECT_EQ(suspicions()[0].subject, "sol.cpp:9:7");
  EXPECT_THAT(solution.harmless_sites, testing::ElementsAre("sol.cpp:4:7"));
}

TEST_F(ExaminationTest, ASmallInputThatTheReferenceCannotAnswerExcusesNothing) {
  reference_reaches(20);
  examine({{32, overflow_at(9)}});
  ASSERT_EQ(suspicions().size(), 1U);
  EXPECT_EQ(suspicions()[0].input, array_of(32));
}

TEST_F(ExaminationTest, RightAnswersDoNotExcuseMisusedMemory) {
  reference_reaches(2000);
  examine({{5, "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n"}});
  ASSERT_EQ(suspicions().size(), 1U);
  EXPECT_EQ(suspicions()[0].input, array_of(5));
  EXPECT_THAT(suspicions()[0].message, HasSubstr("still right"));
}

TEST_F(ExaminationTest, AFullStackIsNoFinding) {
  reference_reaches(200);
  examine({{1000, "==7==ERROR: AddressSanitizer: stack-overflow on address 0x7f\n"}});
  EXPECT_THAT(suspicions(), IsEmpty());
}

TEST_F(ExaminationTest, AnInputThatTheReferenceDeclinesRaisesNoSuspicion) {
  use_reference(fake_program([](const runner::Request& request) {
    return length_of(request) > 500 ? runner::RunResult{.code = kIllegalInputStatus}
                                    : kLength(request);
  }));
  oracle.ask(array_of(501), 1);
  examine({{1000, overflow_at(9)}});
  EXPECT_THAT(suspicions(), IsEmpty());
}

class NearLimitTest : public Owners {
 protected:
  // The limit is 2 s.
  SolutionResult after(double warm_seconds, const runner::RunResult& cold, bool validated = true) {
    Solution solution = solution_that(always({}), always(cold));
    solution.note_pass({.input = "1\n", .validated = validated}, {.run = taking(warm_seconds)});
    examine_costliest(solution, judge, confirmer, oracle);
    return solution.final_result();
  }

  static runner::RunResult taking(double seconds) { return {.cpu_seconds = seconds}; }
};

TEST_F(NearLimitTest, OnlyALegalInputThatIsSlowColdTooIsASuspicion) {
  const SolutionResult slow = after(1.7, taking(1.6));
  EXPECT_EQ(slow.verdict, Verdict::ok);
  ASSERT_EQ(slow.suspicions.size(), 1U);
  EXPECT_THAT(slow.suspicions[0].message, HasSubstr("1.60 s of the 2 s allowed"));
  EXPECT_THAT(after(1.7, taking(1.0)).suspicions, IsEmpty());
  EXPECT_THAT(after(1.0, taking(1.7)).suspicions, IsEmpty());
  EXPECT_THAT(after(1.7, taking(1.7), false).suspicions, IsEmpty());
}

TEST_F(NearLimitTest, AColdRunPastTheLimitIsATimeout) {
  EXPECT_EQ(after(1.9, times_out()).verdict, Verdict::time_limit);
}

}  // namespace
}  // namespace refute::campaign
