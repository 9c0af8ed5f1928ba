// A polynomial hash whose base and modulus stand in the source can be solved for a collision.
#include "generators/attacks/parts/hash_clues.h"
#include "generators/attacks/parts/texts.h"
#include "support/primes.h"

namespace refute::generators {
namespace {

// Pairing squares the number of guesses, so only the likeliest are paired.
constexpr std::size_t kWorstPairedRank = 4;

struct GuessedHash {
  PolynomialHash hash;
  std::string name;
  bool likely = false;
  std::size_t rank = 0;  // of its constants among their like, summed
};

std::vector<GuessedHash> single_hashes(const Clues& clues) {
  const std::vector<Value> moduli = hash_moduli(clues);
  const std::vector<Value> bases = hash_bases(clues);
  std::vector<GuessedHash> guesses;
  for (std::size_t m = 0; m < moduli.size(); ++m) {
    const bool prime = is_prime(moduli[m]);
    if (!prime && !names_a_hash(clues)) continue;
    for (std::size_t b = 0; b < bases.size(); ++b) {
      if (bases[b] % moduli[m] == 0) continue;
      guesses.push_back(
          {{moduli[m], bases[b] % moduli[m]},
           "base " + std::to_string(bases[b]) + " modulo " + std::to_string(moduli[m]),
           prime && (is_typical_base(bases[b]) || names_a_hash(clues)),
           m + b});
    }
  }
  return guesses;
}

void add_double_hashes(std::vector<GuessedHash>& guesses) {
  std::vector<GuessedHash> singles = guesses;
  std::erase_if(singles, [](const GuessedHash& guess) {
    return !guess.likely || guess.rank > kWorstPairedRank;
  });
  for (const GuessedHash& first : singles) {
    for (const GuessedHash& second : singles) {
      if (first.hash.modulus >= second.hash.modulus) continue;
      if (const auto both = both_hashes(first.hash, second.hash)) {
        guesses.push_back(
            {*both, first.name + " and " + second.name, true, first.rank + second.rank + 1});
      }
    }
  }
}

}  // namespace

Hacks modular_hash_hacks(const Plan& plan, const Clues& clues) {
  constexpr std::size_t kMostGuesses = 48;
  const Texts texts = texts_of(plan, names_a_hash(clues));
  if (texts.fields.empty()) return {};
  std::vector<GuessedHash> guesses = single_hashes(clues);
  add_double_hashes(guesses);
  std::ranges::stable_sort(
      guesses, {}, [](const GuessedHash& guess) { return std::pair(!guess.likely, guess.rank); });
  guesses.resize(std::min(guesses.size(), kMostGuesses));
  std::vector<HashAttack> attacks;
  attacks.reserve(guesses.size());
  for (const GuessedHash& guess : guesses) {
    attacks.push_back({guess.name,
                       "This input holds a collision of the polynomial hash with " + guess.name +
                           ": draw the base at random, modulo a prime such as 2^61 - 1.",
                       guess.likely, least_colliding_length(guess.hash.modulus, texts.spread()),
                       [hash = guess.hash, spread = texts.spread()](bool mirrored) {
                         return find_collision(hash, {spread, mirrored});
                       }});
  }
  return text_hacks(plan, texts, attacks);
}

}  // namespace refute::generators
