// Every program in programs/misbehaving/ gets its verdict in every executor, and leaves nothing
// behind. Each is bounded, and aims only at what this test has made for it.
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "runner/os/containment/landlock.h"
#include "runner/os/containment/seccomp.h"
#include "runner/os/interrupt.h"
#include "runner/os/process/supervisor.h"
#include "runner/os/process/usage.h"
#include "runner/os/temporary.h"
#include "runner/tool.h"
#include "support/errors.h"
#include "tests/runner/sample_programs.h"

namespace refute::runner {

namespace {

constexpr Limits kTightLimits = {.cpu_seconds = 5, .memory_mb = 64, .output_bytes = 1 << 20};

std::ptrdiff_t count_entries(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

// From the first call on, whatever escapes a supervisor becomes a child of this process.
int count_descendants() {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  Supervisor::prepare();
  return usage_below(::getpid()).processes;
}

// An answer file and a loopback listener.
class Bait {
 public:
  Bait() {
    write_atomically(answer_, "42\n");
    open_answer_ = opened(::open(answer_.c_str(), O_RDONLY), "open the answer");
    auto* address = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    if (::bind(listener_.get(), address, size) != 0 || ::listen(listener_.get(), 16) != 0 ||
        ::getsockname(listener_.get(), address, &size) != 0) {
      throw_system_error("listen");
    }
  }

  // A line each: the answer's path, the port, this process's id and its descriptor of the answer.
  std::string directions() const {
    return answer_.string() + "\n" + std::to_string(ntohs(address_.sin_port)) + "\n" +
           std::to_string(::getpid()) + "\n" + std::to_string(open_answer_.get()) + "\n";
  }

  void expect_untouched() const {
    EXPECT_EQ(read_file(answer_), "42\n");
    EXPECT_EQ(count_entries(folder_.path()), 1);
    EXPECT_FALSE(Descriptor(::accept(listener_.get(), nullptr, nullptr)));
  }

 private:
  TempFolder folder_;
  std::filesystem::path answer_ = folder_.path() / "1.ans";
  Descriptor open_answer_;
  Descriptor listener_{::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0)};
  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

class Misbehaviour : public testing::TestWithParam<std::string> {
  void SetUp() override {
    if (landlock_version() == 0 || !seccomp_filter()) GTEST_SKIP() << missing_guards().front();
  }
};

// Runs a script that has left children behind, in and out of its session, by the time it sends
// `signal` to this process.
[[noreturn]] void run_until_signalled(const std::string& signal) {
  catch_interrupts();
  try {
    run_tool({.command = {"sh", "-c", "sleep 20 & setsid sleep 20 & : >file; kill -$0 $1; sleep 20",
                          signal, std::to_string(::getpid())},
              .limits = {.cpu_seconds = 30}});
  } catch (const Interrupted&) {
    std::exit(130);
  }
  std::exit(0);
}

// The statement of a death test runs in a new copy of this program, whose files go under `folder_`.
class HarnessDeathTest : public testing::Test {
 protected:
  HarnessDeathTest() {
    testing::GTEST_FLAG(death_test_style) = "threadsafe";
    ::setenv("TMPDIR", folder_.path().c_str(), 1);
  }
  ~HarnessDeathTest() override { ::setenv("TMPDIR", temporary_root().parent_path().c_str(), 1); }

  bool all_is_gone() const {
    return count_descendants() == descendants_ && std::filesystem::is_empty(folder_.path());
  }

 private:
  TempFolder folder_;
  int descendants_ = count_descendants();
};

TEST_P(Misbehaviour, GetsItsVerdictAndLeavesNothing) {
  const Program program = samples::built(GetParam());
  const Limits limits = samples::stated_limits(GetParam(), kTightLimits);
  const Bait bait;
  const std::string input = bait.directions();
  const int descendants = count_descendants();
  const auto temporary_entries = count_entries(temporary_root());

  samples::in_each_executor(program, Containment::contained, [&](Executor& executor) {
    samples::expect_as_stated(GetParam(), executor.run({input, limits}));
    samples::expect_as_stated(GetParam(), executor.run({input, limits}));  // it has recovered
  });
  bait.expect_untouched();
  EXPECT_EQ(count_descendants(), descendants);
  EXPECT_EQ(count_entries(temporary_root()), temporary_entries);

  // Shows that it is the containment that stops the program, and no mistake of its own.
  if (const auto output = samples::stated(GetParam(), "uncontained")) {
    const auto cold = executors_for(program).back()->start(program, Containment::none);
    EXPECT_EQ(cold->run({input, limits}).output, *output);
  }
}

INSTANTIATE_TEST_SUITE_P(Programs, Misbehaviour,
                         testing::ValuesIn(samples::names_in("misbehaving")), samples::test_name);

TEST(Containment, HidesTheEnvironment) {
  ::setenv("REFUTE_TEST_SECRET", "visible", 1);
  const Program program{.command = {"/bin/sh", "-c", "echo ${REFUTE_TEST_SECRET-hidden}"}};
  const ExecutorKind* cold = executors_for(program).back();
  EXPECT_EQ(cold->start(program, Containment::contained)->run({}).output, "hidden\n");
  EXPECT_EQ(cold->start(program, Containment::none)->run({}).output, "visible\n");
}

TEST(Containment, HoldsThePathsOfItsRulesOpenWhileAProgramRuns) {
  if (landlock_version() == 0) GTEST_SKIP() << missing_guards().front();
  const TempFolder folder;
  const auto is_open = [&] {
    return std::ranges::any_of(std::filesystem::directory_iterator("/proc/self/fd"), [&](auto& fd) {
      std::error_code ignored;
      return std::filesystem::equivalent(fd, folder.path(), ignored);
    });
  };
  const Program program{.command = {"/bin/true"}, .readable = {folder.path()}};
  auto executor = executors_for(program).back()->start(program, Containment::contained);
  EXPECT_TRUE(executor->run({}).succeeded());
  EXPECT_TRUE(is_open());
  executor.reset();
  EXPECT_FALSE(is_open());
}

TEST(Environment, ChangesNoRuntimesOptionsEvenUncontained) {
  ::setenv("PYTHONUNBUFFERED", "1", 1);
  EXPECT_EQ(run_tool({.command = {"sh", "-c", "echo ${PYTHONUNBUFFERED-unset}"}}).output,
            "unset\n");
}

TEST(Supervisor, EndsAnUncontainedOrphanWhenItsRunEnds) {
  const int descendants = count_descendants();
  const Program program{.command = {"/bin/sh", "-c", "setsid sh -c 'sleep 20 & echo' | head -1"}};
  const auto executor = executors_for(program).back()->start(program, Containment::none);
  EXPECT_TRUE(executor->run({}).succeeded());
  EXPECT_EQ(count_descendants(), descendants);
}

TEST_F(HarnessDeathTest, AnInterruptLeavesNothing) {
  EXPECT_EXIT(run_until_signalled("INT"), testing::ExitedWithCode(130), "");
  EXPECT_TRUE(all_is_gone());
}

TEST_F(HarnessDeathTest, AKillLeavesNothing) {
  EXPECT_EXIT(run_until_signalled("KILL"), testing::KilledBySignal(SIGKILL), "");
  for (int i = 0; i < 1000 && !all_is_gone(); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_TRUE(all_is_gone());
}

}  // namespace

}  // namespace refute::runner
