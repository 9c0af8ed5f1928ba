#include "driver/init/examples.h"

#include <fmt/format.h>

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
    throw HarnessError(
        fmt::format("the generator {} does not compile:\n{}", source.string(), error->message));
  }
  return std::get<runner::Program>(std::move(built));
}

class RunningGenerator {
 public:
  RunningGenerator(const problem::GeneratorProgram& generator,
                   const runner::BuildSettings& settings)
      : generator_(generator),
        program_(build_generator(generator.source, settings)),
        kinds_(runner::executors_for(program_)),
        fastest_(kinds_.front()->start(program_, runner::Containment::none)) {}

  std::string output_for(int seed) {
    runner::Request request{"", kGeneratorLimits, generator_.arguments};
    for (std::string& word : request.arguments)
      boost::algorithm::replace_all(word, "{seed}", std::to_string(seed));
    runner::RunResult run = fastest_->run(request);
    // Only a cold run can blame it.
    if (!printed_input(run))
      run = kinds_.back()->start(program_, runner::Containment::none)->run(request);
    if (printed_input(run)) return std::move(run.output);
    const std::string fault =
        fmt::format("with seed {}, the generator {} {}\n{}", seed, generator_.source.string(),
                    run.succeeded() ? "printed nothing" : runner::describe(run), run.errors);
    throw HarnessError(std::string(trim(fault)), run.output);
  }

 private:
  static bool printed_input(const runner::RunResult& run) {
    return run.succeeded() && !trim(run.output).empty();
  }

  const problem::GeneratorProgram& generator_;
  runner::Program program_;
  std::vector<const runner::ExecutorKind*> kinds_;
  std::unique_ptr<runner::Executor> fastest_;
};

}  // namespace

std::vector<std::string> generate_examples(const problem::Problem& problem) {
  using Clock = std::chrono::steady_clock;
  std::vector<std::string> examples;
  for (const problem::GeneratorProgram& generator : problem.generators) {
    RunningGenerator running(generator, problem.build);
    const Clock::time_point deadline = Clock::now() + kEnoughTime;
    std::size_t bytes = 0;
    for (int seed = 1; seed <= kSeeds && bytes < kEnoughBytes && Clock::now() < deadline; ++seed) {
      bytes += examples.emplace_back(running.output_for(seed)).size();
    }
  }
  return examples;
}

}  // namespace refute::init
