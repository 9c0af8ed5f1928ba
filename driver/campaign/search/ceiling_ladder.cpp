#include "driver/campaign/search/ceiling_ladder.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "driver/campaign/search/reference_pace.h"
#include "format/bounds.h"

namespace refute::campaign {
namespace {

constexpr format::Value kLift = 4;

// Below this the time may be exponential in the value, and a lift could overflow `1 << k`.
constexpr format::Value kLeastLiftedCeiling = 256;

// The worst cases with the greatest numbers, with random ones, and with primes.
constexpr std::size_t kLiftedVariants[] = {1, 0, 5};

// Trial division takes the square root of its number.
constexpr double kLeastValueExponent = 0.5;

// The first timings are too near the cost of starting to show how the time grows.
constexpr std::size_t kStepsBeforeLeap = 2;

}  // namespace

CeilingLadder::CeilingLadder(Oracle& oracle, const CaseMakers& makers, std::uint64_t seed,
                             std::size_t size)
    : oracle_(oracle), makers_(makers), seed_(seed), size_(size), forecast_(kLeastValueExponent) {
  const format::Format& format = makers.format();
  for (const format::Range range : format::declared_ranges(format)) {
    magnitudes_.push_back(
        format.fields[magnitudes_.size()].long_range
            ? std::numeric_limits<double>::infinity()
            : std::max(-static_cast<double>(range.low), static_cast<double>(range.high)));
  }
}

std::optional<NewCase> CeilingLadder::climb(ReferencePace& pace, double patience) {
  while (true) {
    if (climbing_ && probes_ == 0) start_step(pace, patience);
    if (!climbing_) return std::nullopt;
    std::optional<NewCase> made =
        pace_probe(makers_, {size_, tried_}, kLiftedVariants[probes_], seed_);
    if (made && std::exchange(last_input_, made->test.input) != made->test.input) {
      const double seconds = std::max(tried_.empty() ? patience : 0, pace.time_allowed(0));
      Answer said = oracle_.ask(made->test.input, seconds, {.guessed = !made->test.validated});
      climbing_ = said.is_within_reach();
      if (!climbing_) return std::nullopt;
      longest_run_ = std::max(longest_run_, said.seconds - pace.start_seconds);
      if (said.is_given()) made->test.expected = std::move(said.text);
      made->test.worth = Worth::essential;
    }
    if (++probes_ == std::size(kLiftedVariants)) finish_step(pace);
    if (made && made->test.expected) return made;
  }
}

void CeilingLadder::start_step(const ReferencePace& pace, double patience) {
  tried_ = pace.ceilings;
  for (format::Value& ceiling : tried_) {
    if (ceiling >= kLeastLiftedCeiling && ceiling < kNoCeiling / kLift) ceiling *= kLift;
  }
  const bool may_end = steps_ >= kStepsBeforeLeap || distance_to_bounds(tried_) <= 1;
  if (may_end && forecast_.seconds_at(distance_to_bounds(pace.ceilings)) <= patience) {
    tried_.clear();
  } else {
    climbing_ = tried_ != pace.ceilings && forecast_.seconds_at(kLift) <= pace.time_allowed(0);
  }
}

void CeilingLadder::finish_step(ReferencePace& pace) {
  forecast_.add(std::pow(kLift, ++steps_), std::exchange(longest_run_, 0));
  probes_ = 0;
  pace.ceilings = tried_;
  climbing_ = !tried_.empty();
}

// The factor by which they must all rise to bind nothing; infinite if one may not be lifted.
double CeilingLadder::distance_to_bounds(const std::vector<format::Value>& ceilings) const {
  double distance = 1;
  for (format::FieldId field = 0; field < ceilings.size(); ++field) {
    const auto ceiling = static_cast<double>(ceilings[field]);
    if (ceilings[field] == kNoCeiling || ceiling >= magnitudes_[field]) continue;
    if (ceilings[field] < kLeastLiftedCeiling) return std::numeric_limits<double>::infinity();
    distance = std::max(distance, magnitudes_[field] / ceiling);
  }
  return distance;
}

}  // namespace refute::campaign
