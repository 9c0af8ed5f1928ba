#include "driver/campaign/search/size_ladder.h"

#include <algorithm>
#include <utility>

#include "format/bounds.h"
#include "generators/generator.h"

namespace refute::campaign {
namespace {

// Shares of the time allowed below this are mostly noise, and predict nothing.
constexpr double kMeasurableShare = 0.02;

// A size that is expected to take this many times the time allowed is not tried.
constexpr double kHopelessShare = 2;

// A reference that answers past this size is not trying every subset.
constexpr std::size_t kWidestShift = 64;
constexpr std::size_t kCubicReach = 256;

// Over this factor, a quadratic time too short to measure stays well within what is waited for.
constexpr double kLongestLeap = 16;

// The time that a leap is expected to take at most, as the reference gets little more.
constexpr double kUsualSeconds = 0.25;

double ratio(std::size_t above, std::size_t below) {
  return static_cast<double>(above) / static_cast<double>(below);
}

// Close steps where factorial and exponential references give out, wider ones after.
std::size_t size_after(std::size_t size) {
  constexpr std::size_t kFactorialReach = 6;
  constexpr std::size_t kExponentialReach = 32;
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
  if (result.beyond_reference && answered_ > 0) return fall_short();
  const RungResult below = answered_ == 0 ? RungResult{} : rungs_[answered_ - 1].first;
  const bool stepped = next_ == answered_;
  Rung& rung = rungs_[next_];
  rung.first = result;
  if (result.cheap && cheap_ == answered_) cheap_ = next_ + 1;
  answered_ = ++next_;
  if (full_ && full_->values > 0 && result.most_values > 0) {
    distance_ =
        std::max({1.0, ratio(full_->values, result.most_values), ratio(full_size_, rung.size)});
    forecast_.add(1 / distance_, result.longest_run);
  }
  const double growth = result.slowest_share / std::max(below.slowest_share, kMeasurableShare);
  const bool hopeless = stepped && result.most_values > below.most_values && answered_ > 1 &&
                        result.slowest_share * growth > kHopelessShare;
  if ((rung.size >= full_size_ && result.most_values <= below.most_values) ||
      answered_ == rungs_.size()) {
    state_ = State::complete;
  } else if (answered_ == too_large_ || (hopeless && !expects_full_size())) {
    state_ = State::stopped;
  } else if (leaps_ && distance_ > 0) {
    leap(!result.cheap && !below.cheap);
  }
}

void SizeLadder::fall_short() {
  if (next_ == answered_) state_ = State::stopped;
  too_large_ = std::exchange(next_, answered_);
  leaps_ = false;
}

// `is_timed` if the last two sizes took long enough to show how the time grows.
void SizeLadder::leap(bool is_timed) {
  const Rung& from = rungs_[answered_ - 1];
  // Up to here steps are cheap, and a quick run does not rule out a high power.
  if (from.size < kCubicReach && !is_timed) return;
  const bool is_safe = !full_->may_overflow_unseen || (is_timed && expects_full_size());
  const double longest = is_safe ? kLongestLeap : 2;
  if (distance_ <= longest && expects_full_size()) {
    state_ = State::leapt;
    return;
  }
  // It stays a whole leap short of full size, where a run costs little beside those to come.
  while (next_ + 1 < rungs_.size() && distance_ > longest * ratio(next_size(), from.size)) {
    const double factor = ratio(rungs_[next_ + 1].size, from.size);
    if (factor > longest || forecast_.seconds_at(factor) > kUsualSeconds) break;
    ++next_;
  }
}

// With a margin, as it is dear to be wrong.
bool SizeLadder::expects_full_size() const {
  constexpr double kMargin = 1.2;
  return leaps_ && distance_ > 0 && kMargin * forecast_.seconds_at(distance_) <= full_->patience;
}

bool SizeLadder::is_hurrying() const {
  return is_climbing() && leaps_ &&
         (answered_ == 0 || rungs_[answered_ - 1].first.cheap || expects_full_size());
}

bool SizeLadder::needs_patience() const {
  return expects_full_size() && (state_ == State::leapt || !rungs_[answered_ - 1].first.cheap) &&
         forecast_.seconds_at(distance_) > kUsualSeconds / 2;
}

bool SizeLadder::wants_aim() const { return !full_ && is_climbing() && next_size() > kWidestShift; }

void SizeLadder::confirm() {
  if (state_ != State::leapt) return;
  const std::size_t from = rungs_[next_ - 1].size;
  while (answered_ < rungs_.size() && ratio(rungs_[answered_ - 1].size, from) < distance_)
    ++answered_;
}

void SizeLadder::retreat() {
  answered_ = next_;
  state_ = state_ == State::leapt ? State::climbing : State::stopped;
  leaps_ = false;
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
