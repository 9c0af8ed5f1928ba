#include "support/primes.h"

#include <algorithm>
#include <bit>
#include <initializer_list>
#include <vector>

namespace refute {
namespace {

// Sieving this far takes about a millisecond.
constexpr std::uint64_t kSieved = 1 << 20;

bool is_odd_prime_by_sieve(std::uint64_t odd) {
  static const std::vector<char> composite = [] {
    std::vector<char> marks(kSieved / 2);
    for (std::uint64_t p = 3; p * p < kSieved; p += 2) {
      for (std::uint64_t i = p * p / 2; marks[p / 2] == 0 && i < marks.size(); i += p) marks[i] = 1;
    }
    return marks;
  }();
  return composite[odd / 2] == 0;
}

// Miller and Rabin's test. Boost's needs its multiprecision headers and a source of randomness.
template <class Product>
bool passes_all(std::initializer_list<std::uint64_t> witnesses, std::uint64_t odd) {
  const int twos = std::countr_zero(odd - 1);
  return std::ranges::all_of(witnesses, [&](Product base) {
    Product power = 1;
    for (std::uint64_t exponent = (odd - 1) >> twos; exponent > 0; exponent /= 2) {
      if (exponent % 2 == 1) power = power * base % odd;
      base = base * base % odd;
    }
    if (power == 1) return true;
    for (int squarings = 1; squarings < twos && power != odd - 1; ++squarings) {
      power = power * power % odd;
    }
    return power == odd - 1;
  });
}

template <std::uint64_t... Primes>
bool is_multiple_of_any(std::uint64_t number) {
  return ((number % Primes == 0) || ...);
}

}  // namespace

bool is_prime(std::int64_t number) {
  if (number < 3 || number % 2 == 0) return number == 2;
  const auto odd = static_cast<std::uint64_t>(number);
  if (odd < kSieved) return is_odd_prime_by_sieve(odd);
  if (is_multiple_of_any<3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47>(odd)) return false;
  if (odd <= UINT32_MAX) return passes_all<std::uint64_t>({2, 7, 61}, odd);
  return passes_all<__uint128_t>({2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}, odd);
}

std::optional<std::int64_t> least_prime_in(std::int64_t low, std::int64_t high) {
  for (std::int64_t below = std::max<std::int64_t>(low, 2) - 1; below < high; ++below) {
    if (is_prime(below + 1)) return below + 1;
  }
  return std::nullopt;
}

std::optional<std::int64_t> greatest_prime_in(std::int64_t low, std::int64_t high) {
  for (; high >= std::max<std::int64_t>(low, 2); --high) {
    if (is_prime(high)) return high;
  }
  return std::nullopt;
}

}  // namespace refute
