#include "generators/attacks/parts/hash_clues.h"

#include <tuple>
#include <utility>

#include "support/primes.h"

namespace refute::generators {
namespace {

using format::Value;

// Random inputs collide under a smaller one.
constexpr Value kLeastHashModulus = 1000;
constexpr std::size_t kMostHashModuli = 4;
constexpr std::size_t kMostHashBases = 8;

// As in `a[200005]`.
bool looks_like_a_size(Value number) {
  return number >= 100 && number % 100 <= 10 && number % 1000 < 100 && !is_prime(number);
}

template <class Rank>
std::vector<Value> best_ranked(std::vector<Value> numbers, std::size_t most, const Rank& rank) {
  std::ranges::stable_sort(numbers, {}, rank);
  numbers.resize(std::min(numbers.size(), most));
  return numbers;
}

}  // namespace

bool names_a_hash(const Clues& clues) {
  return clues.has_part({"hash", "hsh", "rabin"},
                        {"hashmap", "hashset", "hashtable", "hash_t", "custom_hash"});
}

bool is_typical_base(Value number) { return number > 10 && is_prime(number); }

std::vector<Value> hash_moduli(const Clues& clues) {
  std::vector<Value> moduli = clues.constants;
  std::erase_if(moduli, [](Value number) { return number < kLeastHashModulus; });
  return best_ranked(std::move(moduli), kMostHashModuli, [](Value number) {
    return std::tuple(!is_prime(number), looks_like_a_size(number), -number);
  });
}

std::vector<Value> hash_bases(const Clues& clues) {
  std::vector<Value> bases = clues.constants;
  // Java's own hash of a string.
  if (clues.has_word({"hashcode"}) && std::ranges::count(bases, 31) == 0) bases.push_back(31);
  std::erase_if(bases, [](Value number) { return number < 2 || looks_like_a_size(number); });
  return best_ranked(std::move(bases), kMostHashBases, [](Value number) {
    return std::tuple(!is_typical_base(number), number < 10, number % 2 == 0, number);
  });
}

}  // namespace refute::generators
