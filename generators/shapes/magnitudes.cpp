#include "generators/shapes/magnitudes.h"

#include <optional>

#include "generators/shapes/factors.h"

namespace refute::generators {
namespace {

using MagnitudeKind = Magnitude::Kind;

// Small values lead: most faults need values that meet, and a small failure shrinks fastest.
constexpr Weighted<MagnitudeKind> kMagnitudeOdds[] = {
    {MagnitudeKind::small, 18},    {MagnitudeKind::uniform, 9},   {MagnitudeKind::near_high, 7},
    {MagnitudeKind::near_low, 2},  {MagnitudeKind::near_ends, 4}, {MagnitudeKind::logarithmic, 6},
    {MagnitudeKind::cluster, 2},   {MagnitudeKind::notable, 4},   {MagnitudeKind::echo, 3},
    {MagnitudeKind::multiples, 2}, {MagnitudeKind::mixed, 9}};

// Limits of the integer types and of exact doubles, their square roots, and the usual moduli.
constexpr Value kArithmeticEdges[] = {127,
                                      255,
                                      32'767,
                                      46'341,
                                      65'536,
                                      Value{1} << 24,
                                      998'244'353,
                                      1'000'000'007,
                                      Value{1} << 30,
                                      Value{1} << 31,
                                      3'037'000'500,
                                      Value{1} << 32,
                                      Value{1} << 53,
                                      Value{1} << 62};

constexpr Value kQuickPrimes = 1 << 16;  // the nearest prime is a few tests away

// Half the time 0, else -1 or 1.
Value nudge(Dice& dice) { return dice.one_in(2) ? 0 : dice.sign(); }

std::uint64_t largest_magnitude(Range range) {
  return static_cast<std::uint64_t>(std::max(-Wide{range.low}, Wide{range.high}));
}

Wide power_within(Wide base, std::uint64_t most, Dice& dice) {
  std::size_t powers = 0;
  for (Wide power = 1; power <= most; power *= base) ++powers;
  return format::saturating_power(base, dice.below(powers));
}

Wide notable_number(Range range, const Surroundings& around, Dice& dice) {
  const std::uint64_t most = largest_magnitude(range);
  if (!around.landmarks.empty() && dice.one_in(2)) {
    return Wide{dice.pick(around.landmarks)} * around.unit;
  }
  const auto any_size = [&] {
    return clamp_to({0, kGreatestValue}, dice.one_in(2) ? most : dice.logarithmic(most));
  };
  switch (dice.below(11)) {
    case 0: return 0;
    case 1: return power_within(10, most, dice);
    case 2: return dice.pick(kArithmeticEdges);
    case 3: {
      const Wide root = dice.logarithmic((std::uint64_t{1} << std::bit_width(most) / 2) - 1);
      return root * root;
    }
    case 4: return middle_of(range);
    case 5: return Wide{1} << std::bit_width(most) >> 1;
    case 6: return smooth_at_most(any_size(), dice);
    // Large primes take microseconds to find, so those are left to the worst cases.
    case 7: return prime_at_most(std::min(any_size(), uniform(dice, {2, kQuickPrimes})));
    default: return Wide{1} << dice.below(std::bit_width(most));
  }
}

std::optional<Value> earlier_value(const Progress& progress, Dice& dice) {
  const FieldId id = dice.below(progress.drafts.size());
  if (progress.plan.fields[id].use == Use::symbol) return std::nullopt;
  const std::vector<Value>& drafted = progress.drafts[id].values;
  const std::vector<Value>& values = drafted.empty() ? progress.input.columns[id] : drafted;
  if (values.empty()) return std::nullopt;
  return values[dice.below(values.size())];
}

std::optional<Wide> echoed_number(const Progress& progress, Dice& dice) {
  const std::optional<Value> first = earlier_value(progress, dice);
  if (!first) return std::nullopt;
  const Wide second = earlier_value(progress, dice).value_or(2);
  switch (dice.below(12)) {
    case 0: return *first + second;
    case 1: return *first - second;
    case 2: return *first * second;
    case 3: return *first / 2;
    case 4: return Wide{*first} + dice.sign();
    default: return *first;
  }
}

// Draws from `make` until the number is in the range; a uniform one if that takes long.
template <class Make>
Value first_inside(Range range, Dice& dice, const Make& make) {
  constexpr int kTries = 6;  // a range that all these miss has few such numbers
  for (int attempt = 0; attempt < kTries; ++attempt) {
    if (const std::optional<Wide> number = make(); number && contains(range, *number)) {
      return static_cast<Value>(*number);
    }
  }
  return uniform(dice, range);
}

Value around_centre(Range range, Value centre, Wide reach, Dice& dice) {
  return uniform(dice, cut_to(range, centre - reach, centre + reach));
}

Value logarithmic_number(Range range, Dice& dice) {
  const Value centre = clamp_to(range, 0);
  const bool upward = centre == range.low || (centre != range.high && dice.one_in(2));
  return upward ? above(centre, dice.logarithmic(span_of({centre, range.high})))
                : beneath(centre, dice.logarithmic(span_of({range.low, centre})));
}

Value multiple_in(Range range, const Magnitude& magnitude, Dice& dice) {
  const Wide most = Wide{magnitude.reach} + 2;
  const Wide factor =
      1 + Dice(magnitude.anchor)
              .logarithmic(static_cast<std::uint64_t>(largest_magnitude(range) / most));
  return first_inside(range, dice, [&]() -> std::optional<Wide> {
    return factor * uniform(dice, cut_to(kAllValues, range.low < 0 ? -most : 0, most));
  });
}

Value small_number(Range range, std::uint64_t reach, Value unit, Dice& dice) {
  const Value centre = clamp_to(range, 0);
  // Small reals are whole or halves as often as they are tiny.
  if (unit > 1 && dice.one_in(2)) {
    const Value step = dice.one_in(2) ? unit : unit / 2;
    const Value value = around_centre(range, centre, Wide{reach} * unit, dice);
    return clamp_to(range, value - value % step);
  }
  return around_centre(range, centre, reach, dice);
}

}  // namespace

Magnitude pick_magnitude(Dice& dice, Value size) {
  const auto scaled = static_cast<std::uint64_t>(size);
  const std::uint64_t reaches[] = {1, 1, 2, 2, 3, 4, 6, 9, 20, 100, scaled, 2 * scaled};
  Magnitude magnitude{pick_weighted(kMagnitudeOdds, dice), dice.pick(reaches), dice.next()};
  if (magnitude.kind != MagnitudeKind::small && dice.one_in(3)) magnitude.reach = 0;
  return magnitude;
}

Value draw_number(const Magnitude& magnitude, Range range, const Surroundings& around, Dice& dice) {
  const Wide reach = magnitude.reach;
  switch (magnitude.kind) {
    case MagnitudeKind::uniform: return uniform(dice, range);
    case MagnitudeKind::small: return small_number(range, magnitude.reach, around.unit, dice);
    case MagnitudeKind::near_low: return around_centre(range, range.low, reach, dice);
    case MagnitudeKind::near_high: return around_centre(range, range.high, reach, dice);
    case MagnitudeKind::near_ends:
      return around_centre(range, dice.one_in(2) ? range.low : range.high, reach, dice);
    case MagnitudeKind::cluster: {
      const Wide offset = (Wide{span_of(range)} * (magnitude.anchor >> 2)) >> 62;
      return around_centre(range, clamp_to(range, range.low + offset), reach, dice);
    }
    case MagnitudeKind::multiples: return multiple_in(range, magnitude, dice);
    case MagnitudeKind::logarithmic: return logarithmic_number(range, dice);
    case MagnitudeKind::notable:
      return first_inside(range, dice, [&]() -> std::optional<Wide> {
        const Wide number = notable_number(range, around, dice) + nudge(dice);
        return range.low < 0 ? number * dice.sign() : number;
      });
    case MagnitudeKind::echo:
      return first_inside(range, dice, [&] { return echoed_number(around.progress, dice); });
    case MagnitudeKind::mixed: break;
  }
  return draw_number(pick_magnitude(dice, around.size), range, around, dice);
}

Wide notable_count(Range range, std::span<const Value> landmarks, Dice& dice) {
  constexpr int kTries = 8;  // most landmarks are too large for a count
  for (int attempt = 0; attempt < kTries && !landmarks.empty(); ++attempt) {
    const Wide count = Wide{dice.pick(landmarks)} + nudge(dice);
    if (contains(range, count)) return count;
  }
  return (Wide{1} << std::bit_width(largest_magnitude(range)) >> (1 + dice.below(2))) + nudge(dice);
}

}  // namespace refute::generators
