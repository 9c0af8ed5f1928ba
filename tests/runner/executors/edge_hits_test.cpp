#include <algorithm>

#include "runner/executors/server_executor.h"
#include "tests/runner/sample_programs.h"

namespace refute::runner {
namespace {

std::uint32_t hits_of_busiest_edge(const RunResult& run) {
  return run.edges.empty() ? 0 : std::ranges::max(run.edges, {}, &EdgeHits::hits).hits;
}

TEST(CountedWork, IsExactForTheEdgesOfANativeProgram) {
  const Program program = samples::built("probes/branches.c", Flavour::coverage);
  samples::in_each_executor(program, Containment::contained, [](Executor& executor) {
    const std::uint32_t fewer = hits_of_busiest_edge(executor.run({"700 0"}));
    EXPECT_EQ(hits_of_busiest_edge(executor.run({"723 0"})), fewer + 23);
  });
}

TEST(CountedWork, IsExactForTheLinesOfAWarmPythonScript) {
  Program program = samples::built("probes/loop.py");
  EXPECT_TRUE(
      executors_for(program)[0]->start(program, Containment::none)->run({"5"}).edges.empty());
  program.flavour = Flavour::coverage;
  for (const ExecutorKind* kind : executors_for(program)) {
    if (kind->name == "cold") continue;
    const auto executor = kind->start(program, Containment::contained);
    for (const std::uint32_t rounds : {100, 7}) {
      const RunResult run = executor->run({std::to_string(rounds)});
      EXPECT_EQ(run.output, std::to_string(rounds * (rounds - 1) / 2) + "\n");
      EXPECT_EQ(std::ranges::count(run.edges, EdgeHits{3, rounds}), 1) << kind->name;
    }
  }
}

}  // namespace
}  // namespace refute::runner
