#include <algorithm>

#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {
namespace {

constexpr double kLadderShare = 0.18;

// Enough to time a size, and few enough to climb quickly.
constexpr std::size_t kClimbingCases = 6;

// Fresh inputs and worst cases, at each size that the reference can answer.
class LadderInputs : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    return claim_with_time_share(is_opening() ? kSmallInputsShare : kLadderShare);
  }

  Round plan() override {
    if (!is_opening() && time_share() > kMostTimeShare) return {};
    SizeLadder& ladder = state_.ladder;
    const bool climbing = ladder.is_climbing();
    size_ = climbing ? ladder.next_size()
                     : ladder.revisit(std::min(kSmallSize, ladder.cheap_size()),
                                      parts_.budget.shared_by_sources() * kLadderShare / 2);
    if (size_ == 0) return {};
    std::size_t cases = is_opening() ? kOpeningCases : kClimbingCases;
    if (!climbing && size_ <= ladder.cheap_size()) cases = cases_for(size_);

    const CaseMakers::Scale bounds = scale(size_);
    const CaseMakers::Inputs fresh = makers_.fresh_inputs(*bounds);
    const std::size_t worst_every = is_opening() ? 4 : 2;
    const Worth worth = climbing ? Worth::novel : Worth::near_edge;
    Round round;
    for (std::size_t i = 1; i <= cases; ++i) {
      // Each new size gets the same first shapes, so that its time compares with the last one's.
      const std::size_t variant = climbing ? i / worst_every - 1 : variants_++ / worst_every;
      round.makers.push_back(i % worst_every == 0
                                 ? makers_.worst_case(bounds, variant, worth, next_random())
                                 : makers_.drawn_from(fresh, next_random()));
    }
    return round;
  }

  std::size_t learn(const RoundResult& result) override {
    state_.ladder.record(size_, {.beyond_reference = result.beyond_reference > 0,
                                 .cheap = 4 * result.cheap >= 3 * result.inputs,
                                 .slowest_share = result.slowest_share,
                                 .most_values = result.most_values,
                                 .seconds = result.seconds});
    return FormatSource::learn(result);
  }

 private:
  std::size_t size_ = 0;
  std::size_t variants_ = 0;
};

}  // namespace

std::unique_ptr<Source> ladder_inputs(const SourceSetup& setup) {
  return setup.parts.makers ? std::make_unique<LadderInputs>(setup) : nullptr;
}

}  // namespace refute::campaign
