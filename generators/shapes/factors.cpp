#include "generators/shapes/factors.h"

#include "support/primes.h"

namespace refute::generators {
namespace {

constexpr Value kSmallPrimes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

}  // namespace

Value prime_at_most(Value most) { return greatest_prime_in(2, most).value_or(most); }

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
