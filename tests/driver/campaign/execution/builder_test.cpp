#include "driver/campaign/execution/builder.h"

#include <csignal>

#include "driver/campaign/legality/user_generators.h"
#include "tests/driver/campaign/execution/fake_compiler.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {
namespace {

// Each program prints the name of its build, such as "gen.cpp -O0".
class BuilderTest : public testing::Test {
 protected:
  using Flavour = runner::Flavour;

  static std::string build_name(const std::filesystem::path& source, Flavour flavour) {
    if (flavour == Flavour::sanitized) return source.string() + " sanitized";
    return source.string() + (flavour == Flavour::unoptimised ? " -O0" : " -O2");
  }

  static runner::Program program(const std::filesystem::path& source, Flavour flavour) {
    return {.source = source, .runtime = runner::Runtime::native, .flavour = flavour};
  }

  static std::string output_of(const SharedPool& pool) {
    return pool->executor(Mode::warm).run({"", kHelperLimits}).output;
  }

  Toolchain toolchain() {
    return {.build =
                [this](const auto& source, Flavour flavour, const auto& stop) {
                  compiler.compile(build_name(source, flavour), stop);
                  return source == "broken.cpp"
                             ? runner::BuildResult(runner::CompileError{"no ';'"})
                             : program(source, flavour);
                },
            .already_built =
                [this](const auto& source, Flavour flavour) {
                  return cached.contains(build_name(source, flavour))
                             ? std::optional(program(source, flavour))
                             : std::nullopt;
                },
            .has_flavours = [](const auto& source) { return source.extension() == ".cpp"; },
            .executors_for = [this](const auto&) { return std::vector{&kind}; }};
  }

  SharedPool started_helper() {
    compiler.let_all_end();
    SharedPool pool = builder.helper("generator", "gen.cpp", Need::soon);
    builder.start();
    return pool;
  }

  runner::RunResult unoptimised_run;
  const runner::ExecutorKind kind{.start = [this](const runner::Program& built, auto) {
    runner::RunResult run =
        built.flavour == Flavour::unoptimised ? unoptimised_run : runner::RunResult{};
    run.output = build_name(built.source, built.flavour);
    return std::make_unique<FakeExecutor>(always(run));
  }};
  std::set<std::string> cached;
  FakeCompiler compiler;
  Settings settings{.jobs = 2};
  std::atomic<double> now = 0;
  Budget budget{{.search = 10}, [this] { return now.load(); }};
  Log log;
  Builder builder{toolchain(), settings, budget, log};
};

TEST_F(BuilderTest, OnlyHelpersStartUnoptimised) {
  const SharedPool reference = builder.reference("brute.cpp");
  builder.expect_solution("a.cpp");
  EXPECT_EQ(output_of(started_helper()), "gen.cpp -O0");
  EXPECT_EQ(output_of(reference), "brute.cpp -O2");
  EXPECT_EQ(output_of(std::get<SharedPool>(builder.solution("a.cpp"))), "a.cpp -O2");
  EXPECT_EQ(compiler.started().size(), 3);
}

TEST_F(BuilderTest, AReferenceThatIsAlsoASolutionIsBuiltOnce) {
  compiler.let_all_end();
  const SharedPool reference = builder.reference("a.cpp");
  builder.expect_solution("a.cpp");
  builder.start();
  EXPECT_EQ(reference->program().flavour, Flavour::plain);
  builder.solution("a.cpp");
  EXPECT_EQ(compiler.started().size(), 1);
}

TEST_F(BuilderTest, TakesAnOptimisedBuildFromTheCache) {
  cached = {"gen.cpp -O0", "gen.cpp -O2"};
  EXPECT_EQ(output_of(started_helper()), "gen.cpp -O2");
  EXPECT_THAT(compiler.started(), testing::IsEmpty());
}

TEST_F(BuilderTest, ReplacesAHelperThatTurnsOutHot) {
  unoptimised_run.cpu_seconds = 0.5;
  const SharedPool pool = started_helper();
  for (int i = 0; i < 4; ++i) EXPECT_EQ(output_of(pool), "gen.cpp -O0");
  Workers(4).for_each(40, [&](std::size_t) { EXPECT_EQ(output_of(pool), "gen.cpp -O2"); });
  EXPECT_THAT(compiler.started(), testing::ElementsAre("gen.cpp -O0", "gen.cpp -O2"));
}

TEST_F(BuilderTest, AnUnoptimisedTimeoutIsNotBelieved) {
  unoptimised_run = {.ending = runner::Ending::timed_out, .cpu_seconds = 2.01};
  EXPECT_EQ(output_of(started_helper()), "gen.cpp -O2");
}

TEST_F(BuilderTest, ARunThatTheBudgetCutsOffNeedsNoSecondBuild) {
  unoptimised_run = {.ending = runner::Ending::timed_out, .cpu_seconds = 0.1};
  EXPECT_THROW(output_of(started_helper()), OutOfTime);
  EXPECT_THAT(compiler.started(), testing::ElementsAre("gen.cpp -O0"));
}

TEST_F(BuilderTest, AnUnoptimisedStackOverflowIsNotBelieved) {
  unoptimised_run = {.ending = runner::Ending::signalled, .code = SIGSEGV};
  EXPECT_EQ(output_of(started_helper()), "gen.cpp -O2");
}

TEST_F(BuilderTest, AFailedAssertionNeedsNoSecondBuild) {
  unoptimised_run = {.ending = runner::Ending::signalled, .code = SIGABRT};
  EXPECT_EQ(output_of(started_helper()), "gen.cpp -O0");
}

TEST_F(BuilderTest, AHelperThatDoesNotCompileFailsItsUsersAndTheCheck) {
  const SharedPool broken = builder.helper("validator", "broken.cpp", Need::at_once);
  EXPECT_EQ(output_of(started_helper()), "gen.cpp -O0");
  const auto says_why =
      ThrowsMessage<HarnessError>("the validator broken.cpp does not compile\nno ';'");
  EXPECT_THAT([&] { builder.check_helpers(); }, says_why);
  EXPECT_THAT([&] { output_of(broken); }, says_why);
}

TEST_F(BuilderTest, ARebuildThatWasExpectedIsBuiltOnce) {
  const SharedPool reference = builder.reference("brute.cpp");
  builder.expect_rebuild("brute.cpp", Flavour::sanitized, Need::later);
  builder.expect_rebuild("brute.py", Flavour::sanitized, Need::later);
  builder.start();
  compiler.wait_for_start("brute.cpp sanitized");
  compiler.let_all_end();
  EXPECT_EQ(output_of(builder.rebuild(*reference, Flavour::sanitized, Builder::For::problem)),
            "brute.cpp sanitized");
  EXPECT_EQ(compiler.started().size(), 2);
}

TEST_F(BuilderTest, WhatWasNotUsedIsNotWaitedFor) {
  const SharedPool pool = builder.helper("generator", "gen.cpp", Need::soon);
  builder.start();
  EXPECT_EQ(pool->name(), "gen.cpp");
  EXPECT_EQ(pool->step_down_note(), std::nullopt);
  pool->stop_servers();
  builder.stop();
  EXPECT_THAT(compiler.stopped(), testing::ElementsAre("gen.cpp -O0"));
}

class SecondGeneratorTest : public BuilderTest {
 protected:
  void SetUp() override {
    builder.start();
    compiler.let_end("first.cpp -O0");
    generators[0].pool->program();
  }

  const std::vector<UserGenerator> generators = {
      {builder.helper("generator", "first.cpp", Need::soon)},
      {builder.helper("generator", "second.cpp", Need::later)}};
};

TEST_F(SecondGeneratorTest, JoinsWhenItIsBuilt) {
  EXPECT_EQ(generator_for_turn(generators, 1), 0);
  compiler.let_all_end();
  builder.without_builds([&] { EXPECT_EQ(generator_for_turn(generators, 1), 1); });
}

TEST_F(SecondGeneratorTest, IsWaitedForAfterTheHeadStart) {
  now = 2;
  EXPECT_EQ(generator_for_turn(generators, 1), 1);
}

TEST_F(SecondGeneratorTest, IsWaitedForWhenCasesAreCounted) {
  settings.cases = 100;
  EXPECT_EQ(generator_for_turn(generators, 1), 1);
}

}  // namespace
}  // namespace refute::campaign
