#include "driver/campaign/search/size_ladder.h"

#include <algorithm>

#include "format/bounds.h"
#include "generators/generator.h"

namespace refute::campaign {
namespace {

// Shares of the time allowed below this are mostly noise, and predict nothing.
constexpr double kMeasurableShare = 0.02;

// A size that is expected to take this many times the time allowed is not tried.
constexpr double kHopelessShare = 2;

// Close steps where factorial and exponential references give out, wider ones after.
std::size_t size_after(std::size_t size) {
  constexpr std::size_t kFactorialReach = 6;
  constexpr std::size_t kExponentialReach = 32;
  constexpr std::size_t kCubicReach = 256;
  if (size < kFactorialReach) return size + 1;
  if (size < kExponentialReach) return size + 2;
  return size < kCubicReach ? size * 3 / 2 : size * 2;
}

}  // namespace

SizeLadder::SizeLadder(std::size_t full_size) : full_size_(full_size) {
  for (std::size_t size = 1; size < generators::kFullSize; size = size_after(size))
    rungs_.push_back({size});
}

std::size_t SizeLadder::revisit(std::size_t least, double seconds_each) {
  for (std::size_t tried = 0; tried < answered_; ++tried) {
    const std::size_t index = turn_++ % answered_;
    const Rung& rung = rungs_[index];
    if (rung.size > least && (index < cheap_ || rung.seconds < seconds_each)) return rung.size;
  }
  return 0;
}

void SizeLadder::record(std::size_t size, const RungResult& result) {
  const auto rung = std::ranges::lower_bound(rungs_, size, {}, &Rung::size);
  rung->seconds += result.seconds;
  if (is_climbing() && size == next_size()) climb(result);
}

void SizeLadder::climb(const RungResult& result) {
  if (result.beyond_reference && answered_ > 0) {
    state_ = State::stopped;
    return;
  }
  const RungResult below = answered_ == 0 ? RungResult{} : rungs_[answered_ - 1].first;
  Rung& rung = rungs_[answered_];
  rung.first = result;
  if (result.cheap && cheap_ == answered_) ++cheap_;
  ++answered_;
  const double growth = result.slowest_share / std::max(below.slowest_share, kMeasurableShare);
  if ((rung.size >= full_size_ && result.most_values <= below.most_values) ||
      answered_ == rungs_.size()) {
    state_ = State::complete;
  } else if (result.most_values > below.most_values && answered_ > 1 &&
             result.slowest_share * growth > kHopelessShare) {
    state_ = State::stopped;
  }
}

void SizeLadder::back_off() { cheap_ = std::max<std::size_t>(1, cheap_ * 3 / 4); }

bool has_counts(const format::Format& format) {
  return std::ranges::count(format::count_fields(format), true) > 0;
}

std::size_t largest_count(const format::Format& format, std::size_t least) {
  const auto ranges = format::declared_ranges(format);
  const auto counts = format::count_fields(format);
  auto largest = static_cast<format::Value>(least);
  for (format::FieldId field = 0; field < ranges.size(); ++field) {
    if (counts[field]) largest = std::max(largest, ranges[field].high);
  }
  return static_cast<std::size_t>(largest);
}

}  // namespace refute::campaign
