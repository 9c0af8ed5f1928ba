#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/ranges.h"

// Finds strings of one length with the same polynomial hash.
namespace refute::generators {

constexpr Wide kWordModulus = Wide{1} << 64;

// The sum of letter[i] * base^i.
struct PolynomialHash {
  Wide modulus = 0;  // at most kWordModulus
  Wide base = 0;
};

// Strings collide under it just when they do under both. The moduli are different primes. Empty if
// their product is too large.
std::optional<PolynomialHash> both_hashes(PolynomialHash first, PolynomialHash second);

// One string less the other, letter by letter. That is all that a collision depends on, so it holds
// for any code that numbers neighbouring letters in order, and within any common context.
using Differences = std::vector<Value>;

struct CollisionDemand {
  Value spread = 1;  // no difference is greater
  // Each string is the other backwards. It passes for a palindrome, and collides either way round.
  bool mirrored = false;
};

// Below this length there are too few strings to expect a collision.
std::size_t least_colliding_length(Wide modulus, Value spread);

// Near that length by lattice reduction, or else by the tree attack. Empty if neither succeeds.
Differences find_collision(PolynomialHash hash, CollisionDemand demand);

}  // namespace refute::generators
