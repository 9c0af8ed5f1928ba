#include "generators/shapes/factors.h"

namespace refute::generators {
namespace {

// As witnesses, these decide every 64-bit number.
constexpr Value kSmallPrimes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

Wide power_modulo(Wide base, Value exponent, Value modulus) {
  Wide result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
    if (exponent % 2 == 1) result = result * base % modulus;
  }
  return result;
}

// Miller and Rabin's test. Boost's needs its multiprecision headers and a source of randomness.
bool is_prime(Value number) {
  for (const Value prime : kSmallPrimes) {
    if (number % prime == 0) return number == prime;
  }
  const int twos = std::countr_zero(static_cast<std::uint64_t>(number - 1));
  return std::ranges::all_of(kSmallPrimes, [&](Value witness) {
    Wide power = power_modulo(witness, (number - 1) >> twos, number);
    if (power == 1) return true;
    for (int squarings = 1; squarings < twos && power != number - 1; ++squarings) {
      power = power * power % number;
    }
    return power == number - 1;
  });
}

}  // namespace

Value prime_at_most(Value most) {
  while (most > 2 && !is_prime(most)) --most;
  return most;
}

Value smooth_at_most(Value most, Dice& dice) {
  if (most < 2) return most;
  Value product = 1;
  // Each lap takes fewer of the primes, which is how numbers with most divisors are made.
  for (std::size_t primes = 1 + dice.below(std::size(kSmallPrimes)); product <= most / 2;
       primes = (primes + 2) / 3) {
    for (std::size_t i = 0; i < primes && product <= most / kSmallPrimes[i]; ++i) {
      product *= kSmallPrimes[i];
    }
  }
  return product;
}

}  // namespace refute::generators
