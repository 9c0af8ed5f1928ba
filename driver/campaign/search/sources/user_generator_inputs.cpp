#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {
namespace {

// The user chose their generator's sizes to suit their reference, so it gets this much for one.
constexpr double kReferenceShareOfTime = 1.0 / 3;
constexpr double kLeastReferenceSeconds = 1;

// Neighbouring seeds start many random generators alike, so a doubt is settled with distant ones.
constexpr std::uint64_t kSeedsCompared = 12;

// A generator that is still being built is waited for after this many inputs, well before repeats
// from the others could end the search.
constexpr std::size_t kRunsOfHeadStart = 1024;

// One input for each seed, from the user's generators in turn.
class UserGeneratorInputs : public Source {
 public:
  explicit UserGeneratorInputs(const SourceSetup& setup)
      : parts_(setup.parts), state_(setup.state) {}

  Claim claim() const override {
    const bool none_is_built =
        parts_.generators[generator_for_turn(parts_.generators, 0)].pool->is_pending();
    return {parts_.makers && none_is_built && state_.attempts < kRunsOfHeadStart
                ? 0
                : kSmallInputsShare};
  }

  Round plan() override {
    const double seconds =
        std::max(kLeastReferenceSeconds, parts_.budget.search_allowed() * kReferenceShareOfTime);
    Round round{.guides_search = false,
                .reference_seconds = std::min(parts_.reference_patience, seconds)};
    for (std::size_t i = 0; i < kRoundCases; ++i, ++runs_) {
      round.makers.emplace_back([this, run = runs_]() -> std::optional<NewCase> {
        const std::size_t which = run < kRunsOfHeadStart
                                      ? generator_for_turn(parts_.generators, run)
                                      : run % parts_.generators.size();
        std::optional<Case> test =
            parts_.generators[which].generate(first_seed_ + run, parts_.legality);
        if (!test) return std::nullopt;
        const std::lock_guard lock(mutex_);
        if (outputs_[which].size() < 2) outputs_[which].insert(hash64(test->input));
        return NewCase{std::move(*test)};
      });
    }
    return round;
  }

  void conclude() const override {
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      if (outputs_[i].size() != 1 || !prints_only(parts_.generators[i], *outputs_[i].begin()))
        continue;
      parts_.log.note(fmt::format(
          "Warning: the generator {} ignores its seed: it printed the same input for {} different "
          "seeds. The seed is its first argument.",
          parts_.generators[i].pool->name(), kSeedsCompared));
    }
  }

 private:
  bool prints_only(const UserGenerator& generator, std::uint64_t hash) const {
    for (std::uint64_t seed = 0; seed < kSeedsCompared; ++seed) {
      const auto test = generator.generate(first_generator_seed(seed), parts_.legality);
      if (!test || hash64(test->input) != hash) return false;
    }
    return true;
  }

  const SourceParts& parts_;
  const SearchState& state_;
  const std::uint32_t first_seed_ = first_generator_seed(parts_.seed);
  std::uint32_t runs_ = 0;
  std::mutex mutex_;
  // Hashes of the first two different inputs of each generator.
  std::vector<std::set<std::uint64_t>> outputs_{parts_.generators.size()};
};

}  // namespace

std::unique_ptr<Source> user_generator_inputs(const SourceSetup& setup) {
  return setup.parts.generators.empty() ? nullptr : std::make_unique<UserGeneratorInputs>(setup);
}

}  // namespace refute::campaign
