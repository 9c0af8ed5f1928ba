#include "driver/campaign/suspicions/trial_inputs.h"

#include <algorithm>

#include "driver/campaign/search/case_makers.h"

namespace refute::campaign {
namespace {

// The generator's first ones are all-maximum, all-minimum, sorted, shuffled, deep and the like.
constexpr std::size_t kWorstCasesTried = 12;
constexpr std::size_t kLargestGeneratedTried = 6;
constexpr std::size_t kStoredTried = 3;

// A hash of 64 bits wraps after some ten characters.
constexpr std::size_t kSmallTrialSizes[] = {4, 6, 8, 12, 16, 20, 24, 32, 48, 64, 96, 128};
constexpr std::size_t kTrialsOfEachSmallSize = 3;
constexpr std::size_t kSmallGeneratedTried = 36;

}  // namespace

void TrialInputs::add_worst_cases(const Legality& legality, const SharedFormat& working,
                                  std::uint64_t seed) {
  const auto worst_case = [&](std::size_t size, std::size_t variant) {
    return LazyCase([&legality, working, seed, size, variant]() -> std::optional<Case> {
      const CaseMakers makers(legality, *working);
      auto made = makers.worst_case(std::make_shared<generators::Scale>(generators::Scale{size}),
                                    variant, Worth::essential, rc::Random({seed, size, variant}))();
      if (!made || !made->test.validated) return std::nullopt;
      return Case{.input = std::move(made->test.input), .origin = "a worst case"};
    });
  };
  for (std::size_t variant = 0; variant < kWorstCasesTried; ++variant)
    large.push_back(worst_case(generators::kFullSize, variant));
  std::size_t turn = 0;
  for (const std::size_t size : kSmallTrialSizes) {
    for (std::size_t i = 0; i < kTrialsOfEachSmallSize; ++i)
      small.push_back(worst_case(size, turn++ % kWorstCasesTried));
  }
}

void TrialInputs::add_generated(std::vector<Case> generated) {
  std::ranges::stable_sort(generated, {}, [](const Case& test) { return test.input.size(); });
  for (std::size_t i = 1; i <= std::min(kLargestGeneratedTried, generated.size()); ++i)
    large.emplace_back(generated[generated.size() - i]);
  std::erase_if(generated, [](const Case& test) { return Oracle::is_large(test.input); });
  const std::size_t count = std::min(kSmallGeneratedTried, generated.size());
  for (std::size_t i = 1; i <= count; ++i)
    small.emplace_back(std::move(generated[i * generated.size() / count - 1]));
}

void TrialInputs::add_stored(const std::vector<Case>& stored) {
  std::vector<const Case*> chosen;
  for (const Case& test : stored) {
    if (test.validated && (!test.expected || Oracle::is_large(test.input))) chosen.push_back(&test);
  }
  std::ranges::stable_sort(chosen, std::greater(), [](const Case* test) {
    return std::pair(!test->expected, test->input.size());
  });
  chosen.resize(std::min(chosen.size(), kStoredTried));
  std::ranges::reverse(chosen);
  for (const Case* test : chosen) large.emplace(large.begin(), *test);
}

}  // namespace refute::campaign
