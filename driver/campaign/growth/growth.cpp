#include "driver/campaign/growth/growth.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "shrinker/cut_down.h"

namespace refute::campaign {
namespace {

// Close enough for an exponential solution to be seen at three sizes.
constexpr double kShareCutEachTime = 0.3;
constexpr std::size_t kMostTimings = 10;

// Noise only adds time, so the quickest of a few runs counts. Long runs have little of it.
constexpr std::size_t kMostRunsForTiming = 5;
constexpr double kSecondsForTiming = 0.3;

// Shorter runs mostly measure how the program starts.
constexpr double kLeastTellingSeconds = 0.001;
constexpr std::size_t kFewestFitted = 3;
constexpr std::size_t kMostFitted = 5;

struct GrowthClass {
  double exponent_below;
  const char* words;
};

// A logarithm adds about 0.1 at the sizes of a contest.
constexpr GrowthClass kGrowthClasses[] = {{0.5, "time hardly grows with size"},
                                          {1.3, "about linear, or n log n"},
                                          {1.7, "between linear and quadratic"},
                                          {2.4, "about quadratic"},
                                          {3.5, "about cubic"},
                                          {kUnlimited, "steeper than cubic, perhaps exponential"}};

// By least squares on the logarithms.
double fitted_exponent(const std::vector<Timing>& timings) {
  const auto log_size = [](const Timing& timing) {
    return std::log(static_cast<double>(timing.values));
  };
  double mean = 0;
  for (const Timing& timing : timings)
    mean += log_size(timing) / static_cast<double>(timings.size());
  double covariance = 0;
  double variance = 0;
  for (const Timing& timing : timings) {
    const double deviation = log_size(timing) - mean;
    covariance += deviation * std::log(timing.seconds);
    variance += deviation * deviation;
  }
  return covariance / variance;
}

std::optional<double> quickest_run(const Judge& judge, const Solution& solution, const Case& test) {
  double quickest = kUnlimited;
  double total = 0;
  for (std::size_t i = 0; i < kMostRunsForTiming && total < kSecondsForTiming; ++i) {
    const Outcome outcome = judge.run(solution, test, Mode::warm);
    if (!outcome.run.succeeded()) return std::nullopt;
    quickest = std::min(quickest, outcome.run.cpu_seconds);
    total += outcome.run.cpu_seconds;
  }
  return quickest;
}

}  // namespace

std::optional<Growth> GrowthMeter::measure(const Solution& solution, const WorkingFormat& working,
                                           format::Input input, Budget::Deadline deadline) const {
  const format::Format& format = working.format;
  std::vector<Timing> timings;
  std::optional<format::Input> next = std::move(input);
  for (std::size_t i = 0; next && i < kMostTimings && !deadline.has_passed(); ++i) {
    const std::size_t values = format::count_values(format, *next);
    // A repair may have made it longer again.
    if (values == 0 || (!timings.empty() && values >= timings.back().values)) break;
    if (const auto seconds = quickest_run(judge, solution, {.input = format::print(format, *next)}))
      timings.push_back({values, *seconds});
    next = shrinker::cut_down(format, std::move(*next), kShareCutEachTime);
    if (next) next = legality.legalise(working, std::move(*next));
  }
  if (timings.size() < 2) return std::nullopt;
  std::ranges::reverse(timings);
  return growth_of(std::move(timings));
}

Growth growth_of(std::vector<Timing> timings) {
  std::vector<Timing> telling = timings;
  std::erase_if(telling,
                [](const Timing& timing) { return timing.seconds < kLeastTellingSeconds; });
  if (telling.size() < kFewestFitted) {
    return {.timings = std::move(timings),
            .summary = "unknown: too few sizes take long enough to measure"};
  }
  if (telling.size() > kMostFitted) telling.erase(telling.begin(), telling.end() - kMostFitted);
  const double exponent = fitted_exponent(telling);
  const GrowthClass* found = std::ranges::find_if(
      kGrowthClasses, [&](const GrowthClass& kind) { return exponent < kind.exponent_below; });
  return {std::move(timings), exponent,
          fmt::format("{} (size^{:.1f}: twice the input takes {:.1f} times as long)", found->words,
                      exponent, std::exp2(exponent))};
}

}  // namespace refute::campaign
