#include "generators/strategies/sizing.h"

namespace refute::generators {
namespace {

constexpr auto kMostValues = static_cast<Value>(kFullSize);

// Square while that is cheap, so that small grids take every shape; linear from there on.
Value values_at(Value size) {
  constexpr Value kCheapValues = 1024;  // a grid of 32 by 32
  constexpr Value kValuesPerSize = 4;   // so that a long grid still has a few rows
  return std::min(size * size, kCheapValues + kValuesPerSize * size);
}

}  // namespace

Sizing::Sizing(Progress& progress, const Scale& scale)
    : progress_(progress),
      scale_(scale),
      size_(static_cast<Value>(std::min(scale.size, kFullSize))),
      values_(values_at(size_)) {}

bool Sizing::fits(FieldId count, Value value, Value greatest, Share share) const {
  const Value least_later = share == Share::all    ? kLeastValue
                            : share == Share::even ? value
                                                   : size_;
  const Assumption assumed(progress_, {least_later, size_});
  for (const Volume& volume : progress_.plan.fields[count].volumes) {
    const Wide allowed = std::min<Wide>(std::max<Wide>(values_, Wide{volume.least} * size_),
                                        kMostValues / volume.sharers);
    if (progress_.estimate(volume.values, count, Range{value, value}).low > allowed) return false;
  }
  if (share == Share::all) return true;
  const Range rest = progress_.narrow(count, {value, greatest});
  return !is_empty(rest) && progress_.allows(count, rest);
}

std::optional<Value> Sizing::largest(FieldId count, Range range, Share share) const {
  Range open{range.low, clamp_to(range, size_)};
  if (fits(count, open.high, range.high, share)) return open.high;
  if (!fits(count, open.low, range.high, share)) return std::nullopt;
  while (span_of(open) > 1) {
    const Value middle = middle_of(open);
    (fits(count, middle, range.high, share) ? open.low : open.high) = middle;
  }
  return open.low;
}

Range Sizing::counts(FieldId count, Range range, Share share) const {
  constexpr Value kLeeway = 2;  // three counts: both parities, and each remainder by 3
  range = under_ceiling(count, range);
  const Value declared_low = progress_.plan.declared[count].low;
  if (declared_low > 1 && declared_low >= size_) {
    return {range.low, clamp_to(range, Wide{range.low} + kLeeway)};
  }
  std::optional<Value> most = largest(count, range, share);
  if (!most && share == Share::least && !progress_.plan.fields[count].counts_tests) {
    most = largest(count, range, share = Share::even);
  }
  if (!most && share == Share::even) most = largest(count, range, Share::all);
  return {range.low, most.value_or(range.low)};
}

Range Sizing::under_ceiling(FieldId field, Range range) const {
  if (field >= scale_.ceilings.size() || progress_.plan.fields[field].use == Use::symbol) {
    return range;
  }
  if (progress_.plan.fields[field].counts_digits) {
    const std::optional<Value> number = scale_.ceiling_of(field + 1);
    return number ? Range{range.low, clamp_to(range, std::to_string(*number).size())} : range;
  }
  const Wide ceiling = std::max<Value>(0, scale_.ceilings[field]);
  return {clamp_to(range, -ceiling), clamp_to(range, ceiling)};
}

}  // namespace refute::generators
