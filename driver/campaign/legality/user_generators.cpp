#include "driver/campaign/legality/user_generators.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "support/errors.h"
#include "support/on_exit.h"

namespace refute::campaign {

std::optional<Case> UserGenerator::generate(std::uint32_t seed, const Legality& legality) const {
  runner::Request request{"", kHelperLimits, arguments};
  for (std::string& word : request.arguments) {
    boost::algorithm::replace_all(word, "{seed}", std::to_string(seed));
  }
  const runner::RunResult run = pool->run_trusted(request);
  const std::string with_seed = arguments.empty() ? "" : fmt::format("with seed {}, ", seed);
  if (!run.succeeded()) {
    throw HarnessError(with_seed + complaint("generator", *pool, run), run.output);
  }
  if (run.output.empty()) {
    throw HarnessError(fmt::format("{}the generator {} printed nothing", with_seed, pool->name()));
  }
  CheckedInput checked = legality.check(run.output);
  if (checked.status == CheckedInput::Status::over_max) return std::nullopt;
  if (checked.status == CheckedInput::Status::illegal) {
    throw HarnessError(fmt::format("{}the generator {} printed an illegal input: {}", with_seed,
                                   pool->name(), checked.why()),
                       run.output);
  }
  Case test{.input = std::move(checked.clean),
            .origin = pool->program().source.filename().string()};
  if (arguments.empty()) return test;
  test.origin += fmt::format(" with seed {}", seed);
  test.worth = Worth::ordinary;
  return test;
}

std::size_t generator_for_turn(const std::vector<UserGenerator>& generators, std::size_t turn) {
  for (std::size_t i = 0; i < generators.size(); ++i) {
    const std::size_t next = (turn + i) % generators.size();
    if (!generators[next].pool->is_pending()) return next;
  }
  return 0;  // the first to be built
}

void add_examples(const std::vector<UserGenerator>& generators, const Legality& legality,
                  const ExampleLimits& limits, Workers& workers, std::vector<Case>& examples) {
  std::vector<std::optional<Case>> made(generators.empty() ? 0 : limits.seeds);
  std::atomic<std::size_t> bytes = 0;
  const auto make = [&](std::size_t i) {
    const auto seed = limits.first_seed + static_cast<std::uint32_t>(i);
    finishes_in_time(
        [&] { made[i] = generators[generator_for_turn(generators, i)].generate(seed, legality); });
    if (made[i]) bytes += made[i]->input.size();
  };
  const OnExit hand_over([&] {
    for (std::optional<Case>& test : made) {
      if (test) examples.push_back(std::move(*test));
    }
  });
  workers.for_each(made.size(), make,
                   [&] { return limits.deadline.has_passed() || bytes > limits.bytes; });
}

std::uint32_t first_generator_seed(std::uint64_t campaign_seed) {
  constexpr std::uint64_t kFirstSeeds = 1'000'000'000;
  return static_cast<std::uint32_t>(1 + hash64("generator", campaign_seed) % kFirstSeeds);
}

}  // namespace refute::campaign
