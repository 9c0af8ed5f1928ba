// Every program in programs/fidelity/ behaves as it states, in every executor and run after run.
#include "runner/tool.h"
#include "tests/runner/sample_programs.h"

namespace refute::runner {

namespace {

void expect_faithful(const std::string& name, const Program& program) {
  const Limits limits = program.allowance.applied_to({.cpu_seconds = 10});
  samples::in_each_executor(program, Containment::contained, [&](Executor& executor) {
    samples::expect_as_stated(name, executor.run({"3 4\n", limits}));
    executor.run({"100 200\n300 400\n", limits});  // nothing of this may show afterwards
    samples::expect_as_stated(name, executor.run({"3 4\n", limits}));
  });
}

class Fidelity : public testing::TestWithParam<std::string> {};

class PyPyFidelity : public Fidelity {};

TEST_P(Fidelity, HoldsInEveryExecutor) { expect_faithful(GetParam(), samples::built(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Programs, Fidelity, testing::ValuesIn(samples::names_in("fidelity")),
                         samples::test_name);

TEST_P(PyPyFidelity, HoldsInEveryExecutor) {
  if (!find_on_path("pypy3")) GTEST_SKIP() << "pypy3 is not installed";
  const BuildSettings settings{.languages = {{"python", {.run = {"pypy3", "{source}"}}}}};
  expect_faithful(GetParam(), samples::built(GetParam(), Flavour::plain, settings));
}

// The ways of ending, which is where the server treats PyPy differently.
INSTANTIATE_TEST_SUITE_P(Programs, PyPyFidelity,
                         testing::Values("fidelity/opens_descriptors.py",
                                         "fidelity/exit_builtin.py", "fidelity/big_stack_thread.py",
                                         "fidelity/reads_past_end.py"),
                         samples::test_name);

}  // namespace

}  // namespace refute::runner
