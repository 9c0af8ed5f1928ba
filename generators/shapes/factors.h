#pragma once

#include <cstdint>

#include "generators/ranges.h"

// Numbers with the fewest divisors, and with very many.
namespace refute::generators {

// `most` itself if it is below 2.
Value prime_at_most(Value most);

// A product of small primes, above half of `most`. `most` itself if it is below 2.
Value smooth_at_most(Value most, Dice& dice);

}  // namespace refute::generators
