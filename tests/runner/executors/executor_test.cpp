#include <csignal>
#include <thread>

#include "runner/executors/limit_watch.h"
#include "runner/executors/server_executor.h"
#include "runner/tool.h"
#include "support/errors.h"
#include "tests/runner/sample_programs.h"

namespace refute::runner {

namespace {

// Runs the probe of that name in each language and each of its executors.
template <typename Check>
void with_each_probe(const std::string& probe, Check check) {
  for (const char* extension : {".c", ".py"}) {
    SCOPED_TRACE(extension);
    samples::in_each_executor(samples::built("probes/" + probe + extension), Containment::contained,
                              check);
  }
}

Program shell_program(const std::string& script) { return {.command = {"/bin/sh", "-c", script}}; }

// Shows a watch the same sample every 10 ms, and returns when it first objects, if within a minute.
std::optional<double> seconds_until_breach(const Limits& limits, bool busy, double share_of_core) {
  const LimitWatch::Clock::time_point start;
  LimitWatch watch(limits, start);
  for (int step = 1; step <= 6000; ++step) {
    const double seconds = step / 100.0;
    const ProcessUsage usage{.cpu_seconds = 500 + seconds * share_of_core, .busy = busy};
    if (watch.observe(usage, start + std::chrono::milliseconds(10 * step))) return seconds;
  }
  return std::nullopt;
}

}  // namespace

TEST(Executors, PassArgumentsAsTheyAre) {
  with_each_probe("echo", [](Executor& executor) {
    EXPECT_EQ(executor.run({.arguments = {"1"}}).output, "[1]");
    EXPECT_EQ(executor.run({.arguments = {"a longer one"}}).output, "[a longer one]");
    EXPECT_EQ(executor.run({.arguments = {"", "\"$답\"", "-x"}}).output, "[][\"$답\"][-x]");
    EXPECT_EQ(executor.run({.input = "none"}).output, "none");
  });
}

TEST(Executors, CarryMoreThanAPipeHolds) {
  const std::string input(3 << 20, 'x');
  with_each_probe("echo", [&](Executor& executor) {
    EXPECT_TRUE(executor.run({.input = input}).output == input);
    EXPECT_EQ(executor.run({}).output, "");
  });
}

TEST(Executors, AllowExactlyTheOutputLimit) {
  with_each_probe("echo", [](Executor& executor) {
    EXPECT_TRUE(executor.run({"12345", {.output_bytes = 5}}).succeeded());
    EXPECT_EQ(executor.run({"123456", {.output_bytes = 5}}).ending, Ending::output_exceeded);
    EXPECT_EQ(executor.run({"1", {.output_bytes = 5}}).output, "1");
  });
}

TEST(Executors, ReportEachRunsOwnPeak) {
  const std::string ballast(64 << 20, 'x');  // the harness's memory must not count
  with_each_probe("consume", [](Executor& executor) {
    const auto small = executor.run({"0 0"}).peak_kb;
    EXPECT_GT(small, 0);
    EXPECT_LT(small, 30 << 10);
    EXPECT_NEAR(executor.run({"40 0"}).peak_kb, small + (40 << 10), 4 << 10);
    EXPECT_NEAR(executor.run({"0 0"}).peak_kb, small, 4 << 10);
  });
  EXPECT_EQ(ballast.back(), 'x');
}

TEST(Executors, RestoreMemoryAgainAfterALargeInput) {
  const Program program = samples::built("probes/consume.c");
  const auto fallback_after = [&](const std::string& hungry_input) {
    const auto executor = executors_for(program)[0]->start(program, Containment::none);
    executor->run({hungry_input});
    executor->run({"0 0"});
    return executor->run({"0 0"}).fallback;
  };
  EXPECT_EQ(fallback_after("40 0" + std::string(100'000, ' ')), Fallback::none);
  EXPECT_EQ(fallback_after("40 0"), Fallback::next_executor);
}

TEST(Executors, ReuseAnInterpreterAgainAfterARunThatOnlyGrew) {
  const Program program = samples::built("probes/process_id.py");
  const auto executor = executors_for(program)[0]->start(program, Containment::none);
  const std::string grown = executor->run({"40"}).output;
  const std::string next = executor->run({"0"}).output;
  EXPECT_NE(next, grown);
  EXPECT_EQ(executor->run({"0"}).output, next);
}

TEST(Executors, JudgeEachRunsOwnCpuTime) {
  with_each_probe("consume", [](Executor& executor) {
    const RunResult slow = executor.run({"0 200"});
    EXPECT_GE(slow.cpu_seconds, 0.19);
    EXPECT_LT(executor.run({"0 0"}).cpu_seconds, slow.cpu_seconds);
    EXPECT_EQ(executor.run({"0 12", {.cpu_seconds = 0.005}}).ending, Ending::timed_out);
  });
}

TEST(Executors, OutliveTheThreadThatStartedThem) {
  const Program program = shell_program("echo $PPID");
  const auto executor = start_cold(program, Containment::contained);
  std::string server;
  std::thread([&] { server = executor->run({}).output; }).join();
  EXPECT_EQ(executor->run({}).output, server);
}

TEST(Executors, StopAProgramThatSleeps) {
  const auto executor = start_cold(shell_program("sleep 20"), Containment::contained);
  const RunResult result = executor->run({.limits = {.cpu_seconds = 0.05}});
  EXPECT_EQ(result.ending, Ending::timed_out);
  EXPECT_EQ(result.errors, "refute stopped the program: it was asleep or blocked\n");
}

TEST(Executors, BlameTheHarnessForAProgramThatCannotStart) {
  const auto executor = start_cold({.command = {"/no/such/program"}}, Containment::contained);
  EXPECT_THROW(executor->run({}), HarnessError);
}

TEST(Executors, RunColdWhenTheServerFails) {
  // One never starts, and one says that it is ready and dies in the run.
  for (const char* server : {"exit 1", "head -c 24 /dev/zero >&3; head -c 4 <&3; echo warm"}) {
    const auto executor = start_warm(shell_program("cat"), Containment::contained,
                                     {.command = shell_program(server).command});
    for (int i = 0; i < 5; ++i) EXPECT_EQ(executor->run({"cold"}).output, "cold");
  }
}

// A warm executor that quietly ran everything cold would pass all the other tests.
TEST(NativeExecutors, AreWhatTheyClaim) {
  const Program program = samples::built("probes/identity.c");
  const std::string server = std::filesystem::path(program.command[0]).filename();
  const auto kinds = executors_for(program);
  ASSERT_EQ(kinds.size(), 3);
  const auto identity = [&](std::size_t rung) {
    const auto executor = kinds[rung]->start(program, Containment::contained);
    executor->run({});
    return executor->run({}).output;
  };
  EXPECT_EQ(identity(0), server + " shared");
  EXPECT_EQ(identity(1), server + " separate");
  EXPECT_EQ(identity(2), "supervisor separate");
}

TEST(PythonExecutors, AreWhatTheyClaim) {
  const Program program = samples::built("probes/identity.py");
  const auto kinds = executors_for(program);
  ASSERT_EQ(kinds.size(), 3);
  for (std::size_t rung = 0; rung < kinds.size(); ++rung) {
    const auto executor = kinds[rung]->start(program, Containment::contained);
    const std::string first = executor->run({}).output;
    EXPECT_EQ(executor->run({}).output == first, rung == 0) << "same process on rung " << rung;
    EXPECT_TRUE(first.ends_with(rung < 2 ? "True\n" : "False\n")) << first;
  }
}

TEST(Coverage, IsTheSameInEveryRunAndExecutor) {
  const Program program = samples::built("probes/branches.c", Flavour::coverage);
  const auto expected = start_cold(program, Containment::none)->run({"5 0"}).features;
  EXPECT_FALSE(expected.empty());
  samples::in_each_executor(program, Containment::contained, [&](Executor& executor) {
    EXPECT_NE(executor.run({"0 123456"}).features, expected);
    EXPECT_EQ(executor.run({"5 0"}).features, expected);
  });
}

TEST(Coverage, TellsLargeDifferencesInCountsAndCloseness) {
  const auto executor =
      start_cold(samples::built("probes/branches.c", Flavour::coverage), Containment::none);
  const auto features = [&](const char* input) { return executor->run({input}).features; };
  EXPECT_EQ(features("700 0"), features("701 1"));
  EXPECT_NE(features("700 0"), features("1400 0"));
  EXPECT_NE(features("700 0"), features("700 123000"));
  EXPECT_NE(features("700 123454"), features("700 123455"));
}

TEST(Sanitizers, WorkInEachExecutor) {
  const Program program = samples::built("probes/overflow.c", Flavour::sanitized);
  samples::in_each_executor(program, Containment::contained, [](Executor& executor) {
    const RunResult fault = executor.run({"4"});
    EXPECT_FALSE(fault.succeeded());
    EXPECT_NE(fault.errors.find("overflow.c:6"), std::string::npos) << fault.errors;
    EXPECT_EQ(executor.run({"3"}).output, "0");
  });
}

TEST(LimitWatch, CountsCpuTimeNotTimeSpentWaitingForACore) {
  EXPECT_NEAR(seconds_until_breach({.cpu_seconds = 1}, true, 1).value_or(0), 1, 0.05);
  EXPECT_NEAR(seconds_until_breach({.cpu_seconds = 1}, true, 0.05).value_or(0), 20, 1);
}

TEST(LimitWatch, StopsASleeperASecondAfterTheLimit) {
  EXPECT_NEAR(seconds_until_breach({.cpu_seconds = 2}, false, 0).value_or(0), 3, 0.05);
}

TEST(LimitWatch, ObeysAGivenWallLimitAlone) {
  EXPECT_NEAR(seconds_until_breach({.wall_seconds = 9}, false, 0).value_or(0), 9, 0.05);
  EXPECT_NEAR(seconds_until_breach({.wall_seconds = 0.5}, true, 1).value_or(0), 0.5, 0.05);
}

TEST(Tool, RunsInItsFolderWithItsEnvironment) {
  const TempFolder folder;
  write_atomically(folder.path() / "file", "from file\n");
  const RunResult result = run_tool({.command = {"sh", "-c", "cat file -; echo $WORD >&2; exit 3"},
                                     .folder = folder.path(),
                                     .environment = {"WORD=word"},
                                     .input = "from input\n"});
  EXPECT_EQ(result.output, "from file\nfrom input\n");
  EXPECT_EQ(result.errors, "word\n");
  EXPECT_EQ(describe(result), "exited with status 3");
}

TEST(Tool, GetsItsWordsAndVariablesAsTheyAre) {
  const RunResult result =
      run_tool({.command = {"sh", "-c", "printf '[%s]' \"$@\" \"$A\" \"${B-unset}\"", "sh", "",
                            "\"a b\"", "\\"},
                .environment = {"A=first", "A=x=y:z", "B="}});
  EXPECT_EQ(result.output, "[][\"a b\"][\\][x=y:z][]");
}

TEST(Tool, InheritsOnlyItsStandardStreams) {
  const char* script = "for fd in 0 1 2 3 4 5 6 7 8 9; do [ -e /dev/fd/$fd ] && printf $fd; done";
  EXPECT_EQ(run_tool({.command = {"sh", "-c", script}}).output, "012");
}

TEST(Tool, IsLimitedTogetherWithItsChildren) {
  const Program hog = samples::built("probes/consume.c");
  const RunResult result = run_tool({.command = {"sh", "-c", "\"$0\"; true", hog.command[0]},
                                     .limits = {.memory_mb = 20},
                                     .input = "60 0"});
  EXPECT_EQ(result.ending, Ending::out_of_memory);
}

TEST(Tool, MustExist) {
  EXPECT_THROW(run_tool({.command = {"refute-no-such-tool"}}), HarnessError);
  EXPECT_THROW(run_tool({.command = {"true"}, .folder = "/no/such/folder"}), HarnessError);
  EXPECT_FALSE(find_on_path("refute-no-such-tool"));
  EXPECT_FALSE(find_on_path("/bin"));
  EXPECT_EQ(find_on_path("/bin/sh"), "/bin/sh");
}

TEST(Describe, NamesTheSignal) {
  EXPECT_EQ(describe({Ending::signalled, SIGBUS}), "was killed by SIGBUS");
  EXPECT_EQ(describe({Ending::signalled, 40}), "was killed by signal 40");
}

}  // namespace refute::runner
