#include <utility>

#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {
namespace {

constexpr std::size_t kMostMutationSteps = 2;

// Of the small inputs' share. A traced input runs twice, and rarely finds what the others miss.
constexpr double kLeastTracedShare = 0.05;
constexpr double kMostTracedShare = 0.3;
constexpr double kTraceSeconds = 0.1;

// Near neighbours of the inputs on which the reference said something new.
class Mutants : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    if (!is_guided()) return {};
    return {kSmallInputsShare / 2, kSmallInputsShare * (1 - fresh_floor())};
  }

  Round plan() override {
    const CaseMakers::Scale bounds = scale(middling_size());
    Round round;
    for (std::size_t i = 0; i < kRoundCases; ++i) {
      Parent parent = pick_parent();
      SharedInput donor = state_.corpus.pick(dice()).input;
      round.makers.push_back(makers_.mutant(bounds, std::move(parent), std::move(donor),
                                            1 + dice().mostly_low(kMostMutationSteps),
                                            Worth::ordinary, next_random()));
    }
    return round;
  }

  void inspect(NewCase& made) const override { made.test.mutated = true; }

  std::size_t learn(const RoundResult& result) override {
    back_off_if_slow(result);
    return FormatSource::learn(result);
  }

 private:
  virtual Parent pick_parent() { return state_.corpus.pick(dice()); }
};

// The same, of inputs that reached new code in a coverage build of a lone solution.
class TracedMutants : public Mutants {
 public:
  using Mutants::Mutants;

  Claim claim() const override {
    if (!is_guided() || state_.inputs < kInputsOfShallowSearch) return {};
    return {kSmallInputsShare * kLeastTracedShare, kSmallInputsShare * kMostTracedShare};
  }

  Round plan() override {
    if (!tracer_)
      tracer_ =
          Solution{.pool = parts_.build_for_coverage(*solution_.pool), .limits = solution_.limits};
    return Mutants::plan();
  }

  void inspect(NewCase& made) const override {
    Mutants::inspect(made);
    if (!tracer_->pool) return;
    runner::RunResult run =
        parts_.judge.run(*tracer_, {.input = made.test.input}, Mode::warm, kTraceSeconds).run;
    if (run.ending != runner::Ending::timed_out) made.coverage = std::move(run.features);
  }

  std::size_t learn(const RoundResult& result) override { return 2 * Mutants::learn(result); }

 private:
  Parent pick_parent() override { return state_.corpus.pick_by_coverage(dice()); }

  const Solution& solution_ = *standing_among(parts_.solutions).front();
  std::optional<Solution> tracer_;  // built on first use
};

}  // namespace

std::unique_ptr<Source> mutants(const SourceSetup& setup) {
  return setup.parts.makers ? std::make_unique<Mutants>(setup) : nullptr;
}

std::unique_ptr<Source> traced_mutants(const SourceSetup& setup) {
  const Solutions standing = standing_among(setup.parts.solutions);
  const bool suits = setup.parts.makers && setup.parts.settings.search == Search::guided &&
                     standing.size() == 1 &&
                     standing.front()->pool->program().runtime == runner::Runtime::native;
  return suits ? std::make_unique<TracedMutants>(setup) : nullptr;
}

}  // namespace refute::campaign
