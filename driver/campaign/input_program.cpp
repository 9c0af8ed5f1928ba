#include "driver/campaign/input_program.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "driver/campaign/workbench.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {

Case InputProgram::generate(std::uint32_t seed, const Rules& rules) const {
  runner::Request request{"", {.cpu_seconds = 20, .memory_mb = 2048}, arguments};
  for (std::string& word : request.arguments) {
    boost::algorithm::replace_all(word, "{seed}", std::to_string(seed));
  }
  const runner::RunResult run = runnable->run_trusted(request);
  const std::string with_seed = arguments.empty() ? "" : fmt::format("with seed {}, ", seed);
  if (!run.succeeded()) {
    throw HarnessError(with_seed + complaint("generator", *runnable, run), run.output);
  }
  Case test{.input = clean_text(run.output), .worth = Worth::ordinary};
  if (test.input.empty()) {
    throw HarnessError(
        fmt::format("{}the generator {} printed nothing", with_seed, runnable->name()));
  }
  if (const auto violation = rules.check(test.input)) {
    const std::string place = violation->line == 0 ? "" : fmt::format("line {}: ", violation->line);
    throw HarnessError(fmt::format("{}the generator {} printed an illegal input: {}{}", with_seed,
                                   runnable->name(), place, violation->message),
                       test.input);
  }
  test.origin = runnable->program().source.filename().string();
  if (!arguments.empty()) test.origin += fmt::format(" with seed {}", seed);
  return test;
}

void warn_of_ignored_seeds(Workbench& bench) {
  constexpr std::uint32_t kSeedsCompared = 6;
  const std::uint32_t seed = first_program_seed(bench.stream_seed());
  bench.workers.for_each(bench.generators.size(), [&](std::size_t i) {
    const InputProgram& program = bench.generators[i];
    const std::string first = program.generate(seed, bench.rules).input;
    for (std::uint32_t later = 1; later < kSeedsCompared; ++later) {
      if (program.generate(seed + later, bench.rules).input != first) return;
    }
    bench.note(fmt::format(
        "Warning: the generator {} ignores its seed: it printed the same input for {} different "
        "seeds. The seed is its first argument.",
        program.runnable->name(), kSeedsCompared));
  });
}

std::uint32_t first_program_seed(std::uint64_t campaign_seed) {
  constexpr std::uint64_t kFirstSeeds = 1'000'000'000;
  return static_cast<std::uint32_t>(1 + hash64("generator", campaign_seed) % kFirstSeeds);
}

}  // namespace refute::campaign
