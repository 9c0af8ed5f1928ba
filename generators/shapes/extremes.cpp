#include "generators/shapes/extremes.h"

#include "generators/shapes/factors.h"
#include "generators/shapes/orders.h"
#include "generators/shapes/self_similar.h"

namespace refute::generators {
namespace {

// Bucket counts that libstdc++'s tables pass on their way to 1e5 and 2e5 keys, and a power of two.
constexpr std::uint64_t kBucketCounts[] = {85'229, 107'897, 126'271, 172'933, 1 << 16};

// Evenly from one end of the range to the other.
Value on_ramp(Range range, std::size_t index, std::size_t count) {
  if (count < 2) return range.high;
  const Wide rise = (Wide{span_of(range)} + 1) * index / count;
  return index + 1 == count ? range.high : clamp_to(range, range.low + rise);
}

template <class Cell>
std::vector<Value> tabulate(std::size_t count, const Cell& cell) {
  std::vector<Value> values(count);
  for (std::size_t i = 0; i < count; ++i) values[i] = cell(i);
  return values;
}

std::vector<Value> ramp_run(Extreme extreme, Range range, std::size_t count, Dice& dice) {
  std::vector<Value> values = tabulate(count, [&](std::size_t i) {
    const std::size_t folded = i < (count + 1) / 2 ? 2 * i : 2 * (count - i) - 1;
    return on_ramp(range, extreme == Extreme::mountain ? folded : i, count);
  });
  if (extreme == Extreme::descending) std::ranges::reverse(values);
  if (extreme == Extreme::shuffled) dice.shuffle(values);
  return values;
}

std::vector<Value> colliding_run(Range range, std::size_t count, Dice& dice) {
  const std::uint64_t step = dice.pick(kBucketCounts);
  const std::uint64_t multiples = span_of(range) / step + 1;
  // The first half makes a table grow to the bucket count at which the second collides.
  return tabulate(count, [&](std::size_t i) {
    const bool filler = multiples < count && i + multiples < std::min<std::size_t>(step, count / 2);
    return filler ? clamp_to(range, Wide{range.low} + i) : above(range.low, i % multiples * step);
  });
}

// Several, so that a program cannot remember its work on one.
std::vector<Value> factored_run(Extreme extreme, Range range, std::size_t count, Dice& dice) {
  constexpr std::size_t kDifferent = 256;  // more would cost milliseconds of prime tests
  Value most = range.high;
  const std::vector<Value> choices = tabulate(std::min(count, kDifferent), [&](std::size_t) {
    if (extreme == Extreme::composites) return smooth_at_most(range.high, dice);
    const Value prime = prime_at_most(most);
    most = prime > std::max<Value>(2, middle_of(range)) ? prime - 1 : range.high;
    return prime;
  });
  return tabulate(count, [&](std::size_t i) { return choices[i % choices.size()]; });
}

std::vector<Value> similar_run(Similarity similarity, std::size_t count, Contrast contrast,
                               Dice& dice) {
  std::vector<Value> values(count);
  const Value letters[] = {contrast.favourite, contrast.rival};
  fill_self_similar(values, similarity, letters, dice);
  return values;
}

}  // namespace

std::vector<Value> extreme_run(Extreme extreme, Range range, Shape shape, Contrast contrast,
                               Dice& dice) {
  constexpr std::size_t kRarity = 100;  // too rare to spoil a pattern, yet present at scale
  const std::size_t count = shape.cells();
  const auto choose = [&](bool rival) { return rival ? contrast.rival : contrast.favourite; };
  const auto each = [&](const auto& cell) { return tabulate(count, cell); };
  switch (extreme) {
    case Extreme::random: return each([&](std::size_t) { return uniform(dice, range); });
    case Extreme::maximum: return std::vector<Value>(count, range.high);
    case Extreme::minimum: return std::vector<Value>(count, range.low);
    case Extreme::constant: return std::vector<Value>(count, contrast.favourite);
    case Extreme::near_maximum:
      return each(
          [&](std::size_t) { return beneath(range.high, dice.up_to(span_of(range) / kRarity)); });
    case Extreme::alternating:
      return each(
          [&](std::size_t i) { return choose((i / shape.columns + i % shape.columns) % 2 == 1); });
    case Extreme::two_values: return each([&](std::size_t) { return choose(dice.one_in(2)); });
    case Extreme::dominant:
      return each([&](std::size_t) {
        return dice.one_in(kRarity) ? uniform(dice, range) : contrast.favourite;
      });
    case Extreme::half_dense:
      return each(
          [&](std::size_t) { return dice.one_in(2) ? uniform(dice, range) : contrast.favourite; });
    case Extreme::last_differs: return each([&](std::size_t i) { return choose(i + 1 == count); });
    case Extreme::fibonacci: return similar_run(Similarity::fibonacci, count, contrast, dice);
    case Extreme::self_similar: return similar_run(pick_similarity(dice), count, contrast, dice);
    case Extreme::primes:
    case Extreme::composites: return factored_run(extreme, range, count, dice);
    case Extreme::halves: return each([&](std::size_t i) { return choose(2 * i >= count); });
    case Extreme::colliding: return colliding_run(range, count, dice);
    default: return ramp_run(extreme, range, count, dice);
  }
}

std::vector<Value> extreme_distinct_run(Extreme extreme, Range range, std::size_t count,
                                        Dice& dice) {
  switch (extreme) {
    case Extreme::ascending:
    case Extreme::descending:
    case Extreme::mountain: return ramp_run(extreme, range, count, dice);
    case Extreme::colliding: return colliding_run(range, count, dice);
    case Extreme::maximum:
    case Extreme::near_maximum: return rising_values(count, range, range.high, 1, dice);
    case Extreme::minimum: return rising_values(count, range, range.low, 1, dice);
    case Extreme::alternating: {
      std::vector<Value> values = ramp_run(Extreme::ascending, range, count, dice);
      arrange(values, Order::zigzag, count, dice);
      return values;
    }
    default: return ramp_run(Extreme::shuffled, range, count, dice);
  }
}

}  // namespace refute::generators
