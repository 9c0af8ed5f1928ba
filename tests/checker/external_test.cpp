#include "checker/external.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <functional>

#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::checker {
namespace {

using runner::Ending;
using runner::read_file;
using runner::Request;
using runner::RunResult;

// Plays a program, which sees the same files and arguments as a real one.
class Played : public runner::Executor {
 public:
  explicit Played(std::function<RunResult(const Request&)> program)
      : program_(std::move(program)) {}
  explicit Played(const RunResult& always) : Played([=](const Request&) { return always; }) {}

  RunResult run(const Request& request) override {
    ++runs;
    return program_(request);
  }

  int runs = 0;

 private:
  std::function<RunResult(const Request&)> program_;
};

RunResult exits(int status, std::string errors = "") {
  return {.code = status, .errors = std::move(errors)};
}

// Both of these accept any output as long as the answer.
RunResult testlib_lengths(const Request& request) {
  if (std::filesystem::is_directory(request.arguments[2])) return exits(3, "FAIL no answer file");
  const bool same =
      read_file(request.arguments[1]).size() == read_file(request.arguments[2]).size();
  return same ? exits(0, "ok") : exits(1, "wrong answer on " + read_file(request.arguments[0]));
}

RunResult kattis_lengths(const Request& request) {
  if (request.input.size() == read_file(request.arguments[1]).size()) return exits(42);
  std::ofstream(request.arguments[2] + "judgemessage.txt", std::ios::app)
      << "bad " << request.input;
  return exits(43);
}

std::string ruling_on(const External& checker, Played& program, std::string_view actual) {
  return run_checker(checker, program, "in", "abc", actual).value_or(Difference{}).message;
}

std::string testlib_ruling(const RunResult& run) {
  Played program(run);
  return ruling_on({"check", Protocol::testlib}, program, "x");
}

TEST(Checker, TestlibSeesInputOutputAndAnswerAfreshEachTime) {
  const External checker = {"check", Protocol::testlib};
  Played program(testlib_lengths);
  EXPECT_EQ(ruling_on(checker, program, "much too long"), "checker: wrong answer on in");
  EXPECT_EQ(ruling_on(checker, program, "xyz"), "");
  EXPECT_NE(ruling_on(checker, program, ""), "");
}

TEST(Checker, KattisFeedbackIsOfThisCaseOnly) {
  const External checker = {"check", Protocol::kattis};
  Played program(kattis_lengths);
  EXPECT_EQ(ruling_on(checker, program, "1"), "checker: bad 1");
  EXPECT_EQ(ruling_on(checker, program, "xyz"), "");
  EXPECT_EQ(ruling_on(checker, program, "2"), "checker: bad 2");
}

TEST(Checker, ArgumentsFollowTheFiles) {
  Played program(
      [](const Request& request) { return exits(request.arguments.at(3) == "strict" ? 42 : 43); });
  EXPECT_EQ(ruling_on({"check", Protocol::kattis, {"strict"}}, program, "x"), "");
}

TEST(Checker, TestlibStatuses) {
  EXPECT_EQ(testlib_ruling(exits(2, "wrong output format x")), "checker: wrong output format x");
  EXPECT_EQ(testlib_ruling(exits(1)), "the checker rejects the output");
  for (const int status : {0, 3, 7, 42}) {
    EXPECT_NE(testlib_ruling(exits(status, "partially correct (0) so-so")), "");
  }
  EXPECT_THROW(testlib_ruling(exits(7, "points 0.5")), UsageError);
}

TEST(Checker, ItsOwnFailureIsNeverAVerdict) {
  EXPECT_THROW(testlib_ruling(exits(3, "FAIL the jury is wrong")), HarnessError);
  EXPECT_THROW(testlib_ruling(exits(1, "Traceback (most recent call last):\nKeyError")),
               HarnessError);
  EXPECT_THROW(testlib_ruling({Ending::signalled, SIGHUP}), HarnessError);
  EXPECT_THROW(testlib_ruling({Ending::timed_out}), HarnessError);
}

TEST(Checker, KattisStatusZeroIsAFaultWithTheInput) {
  Played program(exits(0));
  try {
    ruling_on({"check", Protocol::kattis}, program, "abc");
    FAIL();
  } catch (const HarnessError& error) {
    EXPECT_EQ(error.input(), "in");
  }
}

TEST(Checker, DetectsEitherProtocolOnce) {
  for (const auto behaviour : {testlib_lengths, kattis_lengths}) {
    for (const std::string_view first : {"xyz", "wrong"}) {
      const External checker = {"check"};
      Played program(behaviour);
      EXPECT_EQ(ruling_on(checker, program, first).empty(), first == "xyz");
      program.runs = 0;
      EXPECT_EQ(ruling_on(checker, program, "xyz"), "");
      EXPECT_NE(ruling_on(checker, program, "wrong"), "");
      EXPECT_EQ(program.runs, 2);
    }
  }
}

TEST(Checker, OneThatFailsHoweverItIsCalledAccusesNobody) {
  Played program(exits(1, "usage: check A B"));
  EXPECT_THROW(ruling_on({"check"}, program, "xyz"), HarnessError);
}

TEST(Checker, AKattisSourceThatExitsWithZeroIsNotTakenForTestlib) {
  const runner::TempFolder folder;
  runner::write_atomically(folder.path() / "check.py", "if fine: exit(42)\n");
  Played program(exits(0));
  EXPECT_THROW(ruling_on({folder.path() / "check.py"}, program, "wrong"), HarnessError);
}

std::string validator_ruling(Protocol protocol, const RunResult& run) {
  Played program(run);
  return run_validator({"valid.cpp", protocol}, program, "1\n").value_or("legal");
}

TEST(Validator, EachProtocolHasItsOwnYes) {
  EXPECT_EQ(validator_ruling(Protocol::testlib, exits(0)), "legal");
  EXPECT_EQ(validator_ruling(Protocol::kattis, exits(42)), "legal");
  EXPECT_NE(validator_ruling(Protocol::kattis, exits(0)), "legal");
  EXPECT_EQ(validator_ruling(Protocol::detect, exits(0)), "legal");
  EXPECT_EQ(validator_ruling(Protocol::detect, exits(42)), "legal");
  EXPECT_EQ(validator_ruling(Protocol::detect, exits(43)), "valid.cpp exited with status 43");
  EXPECT_EQ(validator_ruling(Protocol::detect, exits(3, "FAIL n is 0\n")), "FAIL n is 0");
}

TEST(Validator, AnAssertionObjectsButACrashIsAFault) {
  EXPECT_EQ(validator_ruling(Protocol::detect, {Ending::signalled, SIGABRT, "", "n > 0"}), "n > 0");
  EXPECT_THROW(validator_ruling(Protocol::detect, {Ending::signalled, SIGSEGV}), HarnessError);
  EXPECT_THROW(validator_ruling(Protocol::detect, {Ending::timed_out}), HarnessError);
}

TEST(CheckerProgram, AFailedAssertIsItsOwnFailureAndItIsToldHowToReject) {
  for (const RunResult& end :
       {exits(1, "Traceback (most recent call last):\nAssertionError"),
        RunResult{Ending::signalled, SIGABRT, "", "Assertion `ok' failed"}}) {
    for (const auto& [protocol, advice] : {std::pair(Protocol::detect, "exit with status 1."),
                                           std::pair(Protocol::kattis, "exit with status 43.")}) {
      Played program(end);
      const External checker{"check", protocol};
      EXPECT_THAT([&] { ruling_on(checker, program, "abc"); },
                  testing::ThrowsMessage<HarnessError>(testing::HasSubstr(advice)));
    }
  }
}

}  // namespace
}  // namespace refute::checker
