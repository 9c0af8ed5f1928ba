// A polynomial hash that is left to overflow has collisions whatever its base. Those modulo 2^64
// serve for any smaller power of two.
#include <bit>

#include "generators/attacks/parts/hash_clues.h"
#include "generators/attacks/parts/texts.h"

namespace refute::generators {
namespace {

constexpr std::size_t kWordBits = 64;
constexpr std::size_t kMostSolvedBases = 4;

// Its hash is the product of 1 - base^(2^i), and ten such factors hold 2^64 for any odd base. With
// an odd number of them, it is its own opposite backwards.
Differences thue_morse(bool mirrored) {
  Differences differences(mirrored ? 2048 : 1024);
  for (std::size_t i = 0; i < differences.size(); ++i) {
    differences[i] = std::popcount(i) % 2 == 0 ? 1 : -1;
  }
  return differences;
}

// With an even base, a letter that is 64 places from either end weighs nothing.
Differences weightless_middle(bool mirrored) {
  Differences differences(2 * kWordBits + (mirrored ? 2 : 1));
  differences[kWordBits] = 1;
  if (mirrored) differences[kWordBits + 1] = -1;
  return differences;
}

}  // namespace

Hacks overflowing_hash_hacks(const Plan& plan, const Clues& clues) {
  const bool hashes = names_a_hash(clues);
  const Texts texts = texts_of(plan, hashes);
  if (texts.fields.empty()) return {};
  const std::string advice =
      "This input holds a collision of a polynomial hash that overflows, which no base prevents: "
      "hash modulo a prime such as 2^61 - 1, with a random base.";
  // The least lengths allow for a hash of 32 bits, and for a base that is a power of two.
  const std::size_t least_solved = least_colliding_length(Wide{1} << 32, texts.spread());
  std::vector<HashAttack> attacks;
  std::vector<Value> bases = hash_bases(clues);
  bases.resize(std::min(bases.size(), kMostSolvedBases));
  // A known base gives strings short enough for any reference, and for a list of words.
  for (const Value base : bases) {
    const bool likely = hashes || (is_typical_base(base) && !clues.is_python);
    if (!likely) continue;
    for (const int bits : {64, 32}) {
      const Wide modulus = Wide{1} << bits;
      attacks.push_back({"base " + std::to_string(base) + " modulo 2^" + std::to_string(bits),
                         advice, true, least_solved,
                         [hash = PolynomialHash{modulus, base % modulus},
                          spread = texts.spread()](bool mirrored) {
                           return find_collision(hash, {spread, mirrored});
                         }});
    }
  }
  const bool likely = hashes || clues.multiplies_without_modulus;
  attacks.push_back({"Thue-Morse", advice, likely, kWordBits, thue_morse, false});
  attacks.push_back({"even base", advice, likely, kWordBits / 8, weightless_middle, false});
  return text_hacks(plan, texts, attacks);
}

}  // namespace refute::generators
