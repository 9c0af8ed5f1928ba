#include "generators/building/progress.h"

namespace refute::generators {
namespace {

// Enough to bisect 64 bits to the edge of the legal values, and to step over a few holes there.
constexpr std::size_t kNearProbes = 200;
constexpr std::size_t kRandomProbes = 16;  // enough if a fair share of values is legal
// For a `require` that estimates cannot see through, such as `x % 1000 == 7`.
constexpr std::size_t kLastProbes = 8192;

class ValueSearch {
 public:
  ValueSearch(Progress& progress, FieldId field) : progress_(progress), field_(field) {}

  // With the later counts as they are now assumed.
  std::optional<Value> near(Range range, Value wish) {
    range = progress_.narrow(field_, range);
    if (is_empty(range)) return std::nullopt;
    wish = clamp_to(range, wish);
    if (progress_.allows(field_, {wish, wish})) return wish;
    const Value step = progress_.dice.sign();
    for (const Wide neighbour : {Wide{wish} + step, Wide{wish} - step}) {
      if (contains(range, neighbour) && allows(clamp_to(range, neighbour))) {
        return clamp_to(range, neighbour);
      }
    }
    probes_left_ = kNearProbes;
    const std::optional<Value> found = bisect(range, wish);
    if (found || probes_left_ > 0) return found;
    for (std::size_t probe = 0; probe < kRandomProbes; ++probe) {
      if (const Value value = uniform(progress_.dice, range); allows(value)) return value;
    }
    probes_left_ = kLastProbes;
    return bisect(range, uniform(progress_.dice, range));
  }

 private:
  bool allows(Value value) {
    ++progress_.effort;
    return progress_.allows(field_, {value, value});
  }

  // Skips the halves that estimates rule out, and takes the half nearer to `wish` first.
  std::optional<Value> bisect(Range range, Value wish) {
    if (probes_left_ == 0) return std::nullopt;
    --probes_left_;
    ++progress_.effort;
    if (!progress_.allows(field_, range)) return std::nullopt;
    if (range.low == range.high) return range.low;
    Range first{range.low, middle_of(range)};
    Range second{first.high + 1, range.high};
    if (wish > first.high) std::swap(first, second);
    const std::optional<Value> found = bisect(first, wish);
    return found ? found : bisect(second, wish);
  }

  Progress& progress_;
  FieldId field_;
  std::size_t probes_left_ = 0;
};

}  // namespace

std::optional<Value> Progress::settle(FieldId field, Range range, Value wish) {
  ValueSearch search(*this, field);
  if (const auto value = search.near(range, wish)) return value;
  // The format wins over the size that was asked for, but by no more than it must.
  for (Value most = later_counts.high; most < kGreatestValue;) {
    constexpr Value kHugeCount = Value{1} << 24;  // near what can be built at all
    most = most < kHugeCount ? 4 * most + 4 : kGreatestValue;
    const Assumption larger(*this, {kLeastValue, most});
    const Range narrowed = narrow(field, range);
    if (is_empty(narrowed) || !allows(field, narrowed)) continue;
    if (const auto value = search.near(range, wish)) return value;
    if (most < kHugeCount) most = kHugeCount;
  }
  return std::nullopt;
}

}  // namespace refute::generators
