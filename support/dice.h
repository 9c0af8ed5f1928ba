#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace refute {

// Scatters the bits of a word, one to one: the finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// A stream of random choices. rc::Random gives only seeds, as it runs a block cipher for every
// four numbers. The distributions of <random> differ between libraries, so none is used.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to count - 1; 0 if count is 0.
  std::size_t below(std::size_t count) {
    __extension__ using Wide = __int128;
    return static_cast<std::size_t>((Wide{next() >> 1} * count) >> 63);
  }

  std::uint64_t up_to(std::uint64_t most) {
    if (most >> 62 == 0) return below(most + 1);
    std::uint64_t drawn = next();
    while (drawn > most) drawn = next();
    return drawn;
  }

  // Like up_to, but each number of binary digits is equally likely.
  std::uint64_t logarithmic(std::uint64_t most) {
    const std::size_t digits = below(std::bit_width(most) + 1);
    if (digits == 0) return 0;
    const std::uint64_t least = std::uint64_t{1} << (digits - 1);
    return least + up_to(std::min(least - 1, most - least));
  }

  // In [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  bool chance(double probability) { return fraction() < probability; }

  // Below `bound`, with each order of magnitude as likely as any other.
  std::size_t mostly_low(std::size_t bound) {
    return static_cast<std::size_t>(std::pow(static_cast<double>(bound + 1), fraction())) - 1;
  }

  bool one_in(std::size_t count) { return below(count) == 0; }

  // -1 or 1.
  std::int64_t sign() { return one_in(2) ? -1 : 1; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t n = std::size(items); n > 1; --n) std::swap(items[n - 1], items[below(n)]);
  }

 private:
  std::uint64_t state_;
};

// An entry of a table of odds.
template <class Item>
struct Weighted {
  Item item;
  std::size_t weight;
};

template <class Table>
auto pick_weighted(const Table& table, Dice& dice) {
  std::size_t total = 0;
  for (const auto& entry : table) total += entry.weight;
  std::size_t ticket = dice.below(total);
  auto entry = std::begin(table);
  for (; ticket >= entry->weight; ++entry) ticket -= entry->weight;
  return entry->item;
}

}  // namespace refute
