#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {
namespace {

constexpr double kGrownShare = 0.08;

// The corpus needs some inputs with rare answers first.
constexpr std::size_t kInputsBeforeGrowing = 2000;

// One round in this many is as large as the reference allows.
constexpr std::size_t kLargestOneIn = 3;
constexpr std::size_t kLeastGrownSize = kLargestGuidedSize / 4;
constexpr int kPatternContest = 3;

// Kept inputs, tiled or stretched. What gave a rare answer once then does so many times over, which
// is how a count comes to pass a modulus or an int.
class GrownInputs : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    const bool is_due = is_guided() && state_.inputs >= kInputsBeforeGrowing &&
                        state_.ladder.cheap_size() >= kLeastGrownSize;
    return is_due ? claim_with_time_share(kGrownShare) : Claim{};
  }

  Round plan() override {
    if (time_share() > kMostTimeShare) return {};
    const SizeLadder& ladder = state_.ladder;
    const bool largest = ++rounds_ % kLargestOneIn == 0;
    is_full_size_ = largest && ladder.reached_full_size() && state_.pace.ceilings.empty();
    std::size_t most =
        std::min(ladder.cheap_size(), largest ? generators::kFullSize : kLargestGuidedSize);
    if (is_full_size_) most = generators::kFullSize;
    Round round{.guides_search = !largest};
    for (std::size_t i = cases_for(is_full_size_ ? state_.full_size_values : most); i > 0; --i) {
      // Sizes vary, so that some hold a whole number of copies.
      const std::size_t size = is_full_size_ ? most : most - dice().below(most / 2);
      round.makers.push_back(makers_.grown(
          pick_pattern(), generators::pick_recipe(makers_.format(), dice()), size, next_random()));
    }
    return round;
  }

  void inspect(NewCase& made) const override { made.test.full_size = is_full_size_; }

 private:
  SharedInput pick_pattern() {
    const auto values = [this](const SharedInput& input) {
      return format::count_values(makers_.format(), *input);
    };
    SharedInput smallest;
    for (int i = 0; i < kPatternContest; ++i) {
      SharedInput rival = state_.corpus.pick(dice()).input;
      if (!smallest || values(rival) < values(smallest)) smallest = std::move(rival);
    }
    return smallest;
  }

  std::size_t rounds_ = 0;
  bool is_full_size_ = false;  // the round under way
};

}  // namespace

std::unique_ptr<Source> grown_inputs(const SourceSetup& setup) {
  const CaseMakers* makers = setup.parts.makers;
  return makers && has_counts(makers->format()) ? std::make_unique<GrownInputs>(setup) : nullptr;
}

}  // namespace refute::campaign
