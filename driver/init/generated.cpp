#include "driver/init/generated.h"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <chrono>

#include "runner/executor.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::init {
namespace {

// Of each generator: enough to tell a rule from a coincidence, and quick to read.
constexpr int kSeeds = 200;
constexpr std::size_t kEnoughBytes = std::size_t{4} << 20;
constexpr auto kEnoughTime = std::chrono::seconds(5);
// A generator is not held to the problem's limits.
constexpr runner::Limits kGeneratorLimits{.cpu_seconds = 20, .memory_mb = 2048};

runner::Program build_generator(const std::filesystem::path& source,
                                const runner::BuildSettings& settings) {
  runner::BuildResult built = runner::build(source, settings);
  if (const auto* error = std::get_if<runner::CompileError>(&built)) {
    throw JuryError(
        fmt::format("the generator {} does not compile:\n{}", source.string(), error->message));
  }
  return std::get<runner::Program>(std::move(built));
}

std::string run_generator(runner::Executor& executor, const problem::GeneratorProgram& generator,
                          int seed) {
  runner::Request request{"", kGeneratorLimits, generator.arguments};
  for (std::string& word : request.arguments)
    boost::algorithm::replace_all(word, "{seed}", std::to_string(seed));
  runner::RunResult run = executor.run(request);
  if (run.succeeded() && !trim(run.output).empty()) return std::move(run.output);
  const std::string fault =
      fmt::format("with seed {}, the generator {} {}\n{}", seed, generator.source.string(),
                  run.succeeded() ? "printed nothing" : runner::describe(run), run.errors);
  throw JuryError(std::string(trim(fault)), run.output);
}

}  // namespace

std::vector<std::string> generate_examples(const problem::Problem& problem) {
  std::vector<std::string> examples;
  for (const problem::GeneratorProgram& generator : problem.generators) {
    const runner::Program program = build_generator(generator.source, problem.build);
    // Cold, since no campaign is at hand to notice where a warm run differs.
    const auto executor =
        runner::executors_for(program).back()->start(program, runner::Containment::none);
    const auto deadline = std::chrono::steady_clock::now() + kEnoughTime;
    std::size_t bytes = 0;
    for (int seed = 1;
         seed <= kSeeds && bytes < kEnoughBytes && std::chrono::steady_clock::now() < deadline;
         ++seed) {
      bytes += examples.emplace_back(run_generator(*executor, generator, seed)).size();
    }
  }
  return examples;
}

}  // namespace refute::init
