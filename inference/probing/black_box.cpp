#include "inference/probing/black_box.h"

#include "support/hash.h"

namespace refute::inference::probing {
namespace {

constexpr std::size_t kMostRememberedBytes = 2048;
// On fewer values, starting the validator takes most of the time.
constexpr Value kValuesWorthTiming = 50'000;
// Of the time that is left, for one probe. It must be made too, and a validator that keeps a set
// slows down as it goes.
constexpr double kShareForOneProbe = 0.35;

}  // namespace

void BlackBox::check_time() const {
  if (seconds_left() <= 0) throw TimeIsUp();
}

bool BlackBox::accepts(const std::string& input, Value values) {
  const std::uint64_t hash = hash64(input);
  if (const auto known = answers_.find(hash); known != answers_.end()) return known->second;
  check_time();
  const double before = seconds_left();
  const bool is_legal = validator_.accepts(input);
  if (!is_legal) check_time();
  if (is_legal && values >= kValuesWorthTiming)
    seconds_per_value_ = (before - seconds_left()) / static_cast<double>(values);
  if (is_legal && input.size() <= kMostRememberedBytes) accepted_.push_back(input);
  return answers_[hash] = is_legal;
}

Value BlackBox::affordable(Value wanted) {
  const double seconds = kShareForOneProbe * seconds_left();
  if (static_cast<double>(wanted) * seconds_per_value_ <= seconds) return wanted;
  was_short_of_time_ = true;
  return seconds <= 0 ? 0 : static_cast<Value>(seconds / seconds_per_value_);
}

}  // namespace refute::inference::probing
