#include <algorithm>
#include <utility>

#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {
namespace {

constexpr double kFullSizeShare = 0.12;
constexpr double kSlowestShare = 3;

// Shallow faults get a head start of this many inputs, this share of the time, or half of the cases
// that were asked for.
constexpr std::size_t kInputsBeforeFullSize = 256;
constexpr double kTimeBeforeFullSize = 0.1;

// The first worst cases are the deadliest, so every solution gets them, and soon.
constexpr std::size_t kEssentialVariants = 12;

// A run this near its limit is worth mutating in the hope of passing it.
constexpr double kPromisingShareOfLimit = 0.1;
constexpr std::size_t kMostClimbingSteps = 8;

// Worst cases at the format's full size, and mutants of the costliest input so far.
class FullSizeInputs : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    if (parts_.settings.slowest && !is_opening()) return {kSlowestShare};
    const auto& cases = parts_.settings.cases;
    const bool overdue = parts_.budget.is_past(kTimeBeforeFullSize) ||
                         (cases && 2 * (state_.earlier_inputs + state_.inputs) >= *cases);
    if (overdue && variants_ < kEssentialVariants) {
      return {.least = kFullSizeShare,
              .urgent = time_share() < kFullSizeShare && (!cases || variants_ == 0)};
    }
    const bool due = overdue || (!is_opening() && state_.attempts >= kInputsBeforeFullSize);
    return due ? claim_with_time_share(kFullSizeShare) : Claim{};
  }

  Round plan() override {
    // What it makes depends on the clock, and must not steer the rest.
    Round round{.asks_reference = (!has_counts_ || state_.ladder.reached_full_size()) &&
                                  state_.pace.ceilings.empty(),
                .guides_search = false};
    if (!parts_.settings.slowest && time_share() > kMostTimeShare) return round;
    const CaseMakers::Scale bounds = scale(generators::kFullSize, false);
    const bool essential = variants_ < kEssentialVariants;
    const SharedInput costliest = essential ? nullptr : promising_input();
    const std::size_t cases = essential ? 2 : cases_for(state_.full_size_values);
    for (std::size_t i = 0; i < cases; ++i) {
      round.makers.push_back(
          costliest && i % 2 == 1
              ? makers_.mutant(bounds, {costliest}, costliest,
                               1 + dice().mostly_low(kMostClimbingSteps), Worth::near_edge,
                               next_random())
              : makers_.worst_case(bounds, variants_++,
                                   essential ? Worth::essential : Worth::near_edge, next_random()));
    }
    return round;
  }

  void inspect(NewCase& made) const override { made.test.full_size = true; }

  std::size_t learn(const RoundResult& result) override {
    state_.full_size_values = result.most_values;
    state_.full_size_repeats += result.repeats;
    const std::size_t work = FormatSource::learn(result);
    return variants_ < kEssentialVariants ? kOpeningCases : work;
  }

 private:
  SharedInput promising_input() const {
    const Solutions standing = standing_among(parts_.solutions);
    const auto nearest = std::ranges::max_element(standing, {}, &Solution::share_of_limit);
    if (nearest == standing.end() || !(*nearest)->costliest ||
        (!parts_.settings.slowest && (*nearest)->share_of_limit() <= kPromisingShareOfLimit)) {
      return nullptr;
    }
    auto read = format::read(makers_.format(), (*nearest)->costliest->input);
    auto* input = std::get_if<format::Input>(&read);
    return input ? std::make_shared<const format::Input>(std::move(*input)) : nullptr;
  }

  const bool has_counts_ = has_counts(makers_.format());
  std::size_t variants_ = 0;
};

}  // namespace

std::unique_ptr<Source> full_size_inputs(const SourceSetup& setup) {
  return setup.parts.makers ? std::make_unique<FullSizeInputs>(setup) : nullptr;
}

}  // namespace refute::campaign
