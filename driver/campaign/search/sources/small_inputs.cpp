#include <algorithm>
#include <array>

#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {
namespace {

// Fresh inputs, at sizes that are cheap for the reference.
class SmallInputs : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    if (is_opening()) return {};
    if (!is_guided()) return {kSmallInputsShare};
    return {kSmallInputsShare * fresh_floor(), kSmallInputsShare / 2};
  }

  Round plan() override {
    const std::size_t size = std::min(kSmallSize, state_.ladder.cheap_size());
    const auto of_size = [&](std::size_t each) { return makers_.fresh_inputs(*scale(each)); };
    // The larger ones give a climb other places to start from.
    const std::array kinds = {of_size((size + 1) / 2),  of_size(size),
                              of_size((size + 2) / 3),  of_size(size),
                              of_size(middling_size()), of_size(middling_size())};
    Round round;
    for (std::size_t i = 0; i < kRoundCases; ++i) {
      round.makers.push_back(makers_.drawn_from(kinds[i % kinds.size()], next_random()));
    }
    return round;
  }

  std::size_t learn(const RoundResult& result) override {
    back_off_if_slow(result);
    return FormatSource::learn(result);
  }
};

}  // namespace

std::unique_ptr<Source> small_inputs(const SourceSetup& setup) {
  return setup.parts.makers ? std::make_unique<SmallInputs>(setup) : nullptr;
}

}  // namespace refute::campaign
