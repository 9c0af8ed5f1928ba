#include "runner/obstacle.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "runner/servers/protocol.h"

namespace refute::runner {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t kMegabyte = 1 << 20;

// The machine's obstacle to a run with 2 s and 256 MB, or "".
std::string machine_obstacle(const Program& program, const RunResult& result,
                             const Ulimits& ulimits) {
  const auto obstacle = obstacle_to(program, {}, result, Containment::contained, ulimits);
  return obstacle && obstacle->kind == Obstacle::Kind::machine ? obstacle->message : "";
}

TEST(Obstacle, NeedsBothTheLimitAndTheEvidence) {
  struct Row {
    Runtime runtime;
    RunResult result;
    Ulimits ulimits;
    const char* cure;
  };
  const std::vector<Row> rows = {
      {Runtime::native,
       {Ending::signalled, SIGSEGV, "", REFUTE_STACK_OVERFLOW_LINE},
       {.stack_bytes = 8 * kMegabyte},
       "ulimit -s"},
      {Runtime::python,
       {.ending = Ending::signalled, .code = SIGSEGV, .peak_kb = 70'000},
       {.stack_bytes = 64 * kMegabyte},
       "ulimit -s"},
      {Runtime::native,
       {.ending = Ending::out_of_memory, .code = SIGABRT, .peak_kb = 90'000},
       {.address_space_bytes = 100 * kMegabyte},
       "ulimit -v"},
      {Runtime::native, {Ending::out_of_memory, SIGABRT}, {.data_bytes = kMegabyte}, "ulimit -d"},
      {Runtime::python,
       {Ending::exited, 1, "", "RuntimeError: can't start new thread"},
       {.processes = 20},
       "ulimit -u"},
      {Runtime::jvm, {.output = std::string(1024, '7')}, {.file_bytes = 1024}, "ulimit -f"},
      {Runtime::native,
       {.ending = Ending::signalled, .code = SIGKILL, .cpu_seconds = 1},
       {.cpu_seconds = 1},
       "ulimit -t"}};
  const RunResult null_pointer = {.ending = Ending::signalled, .code = SIGSEGV, .peak_kb = 100};
  for (const auto& [runtime, result, ulimits, cure] : rows) {
    const Program program{.runtime = runtime};
    EXPECT_THAT(machine_obstacle(program, result, ulimits), HasSubstr(cure));
    EXPECT_EQ(machine_obstacle(program, result, {}), "") << cure;
    EXPECT_EQ(machine_obstacle(program, null_pointer, ulimits), "") << cure;
    EXPECT_EQ(machine_obstacle(program, {.output = "wrong\n"}, ulimits), "") << cure;
  }
}

TEST(Obstacle, AGenerousLimitDoesNotExcuseAProgramThatWantsTooMuchMemory) {
  EXPECT_EQ(
      machine_obstacle({}, {Ending::out_of_memory}, {.address_space_bytes = 4000 * kMegabyte}), "");
  EXPECT_EQ(machine_obstacle({}, {.ending = Ending::out_of_memory, .peak_kb = 280'000},
                             {.address_space_bytes = 300 * kMegabyte}),
            "");
}

TEST(Obstacle, NamesARuntimeThatCannotStart) {
  const Ulimits ulimits = {.address_space_bytes = 4000 * kMegabyte};
  const RunResult jvm = {Ending::exited, 1, "Error occurred during initialization of VM\n"};
  EXPECT_EQ(machine_obstacle({.runtime = Runtime::jvm}, jvm, ulimits),
            "the JVM cannot start: this machine limits address space to 4000 MB; run refute where "
            "`ulimit -v` is higher");
  EXPECT_EQ(machine_obstacle({.runtime = Runtime::python}, jvm, ulimits), "");
  const RunResult asan = {Ending::signalled, SIGABRT, "", "ReserveShadowMemoryRange failed while"};
  EXPECT_THAT(machine_obstacle({.flavour = Flavour::sanitized}, asan, ulimits),
              HasSubstr("the sanitizers cannot start"));
}

TEST(Obstacle, ADenialPointsToContainmentOnlyWhereThereIsAny) {
  const RunResult denied = {Ending::exited, 1, "", "PermissionError: [Errno 13]"};
  const Obstacle found =
      obstacle_to({}, {}, denied, Containment::contained, {}).value_or(Obstacle{});
  EXPECT_EQ(found.kind, Obstacle::Kind::containment);
  EXPECT_THAT(found.message, HasSubstr("--no-containment"));
  EXPECT_FALSE(obstacle_to({}, {}, denied, Containment::none, {}));
}

}  // namespace
}  // namespace refute::runner
