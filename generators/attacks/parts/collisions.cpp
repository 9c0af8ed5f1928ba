#include "generators/attacks/parts/collisions.h"

#include <cmath>
#include <numeric>

#include "generators/attacks/parts/lattice.h"

namespace refute::generators {
namespace {

// In more dimensions reduction is slow, and its vectors are no longer short enough.
constexpr std::size_t kMostLatticeWeights = 44;
// 2^12 weights are enough for nearly any modulus of 64 bits.
constexpr std::size_t kMostTreeWeights = 1 << 13;

Wide product_modulo(Wide a, Wide b, Wide modulus) {
  __extension__ using Unsigned = unsigned __int128;
  return static_cast<Wide>(static_cast<Unsigned>(a) * static_cast<Unsigned>(b) %
                           static_cast<Unsigned>(modulus));
}

// What each difference adds to the hash. Those of a mirrored pair have their opposites in tow.
std::vector<Wide> weights_of_places(PolynomialHash hash, std::size_t count, bool mirrored) {
  std::vector<Wide> powers(mirrored ? 2 * count : count, 1);
  for (std::size_t i = 1; i < powers.size(); ++i) {
    powers[i] = product_modulo(powers[i - 1], hash.base, hash.modulus);
  }
  for (std::size_t i = 0; mirrored && i < count; ++i) {
    powers[i] = (powers[i] - powers[2 * count - 1 - i] + hash.modulus) % hash.modulus;
  }
  powers.resize(count);
  return powers;
}

// A row is a choice of differences and then their hash, magnified so that short rows have none.
Differences cancel_by_lattice(const std::vector<Wide>& weights, Wide modulus, Value spread) {
  constexpr Wide kMagnified = 1024;
  const std::size_t count = weights.size();
  Lattice rows(count + 1, std::vector<Wide>(count + 1));
  rows[0][count] = kMagnified * modulus;
  for (std::size_t i = 0; i < count; ++i) {
    rows[i + 1][i] = 1;
    rows[i + 1][count] = kMagnified * weights[i];
  }
  reduce_basis(rows);
  for (const std::vector<Wide>& row : rows) {
    const auto fits = [&](Wide entry) { return -spread <= entry && entry <= spread; };
    if (row.back() == 0 && std::ranges::all_of(row, fits)) return {row.begin(), row.end() - 1};
  }
  return {};
}

// Sorts the weights and subtracts neighbours, again and again, until one comes to nothing.
Differences cancel_by_tree(const std::vector<Wide>& weights) {
  struct Signed {
    Wide total;
    std::vector<std::pair<std::size_t, Value>> terms;
  };
  std::vector<Signed> level;
  for (std::size_t i = 0; i < weights.size(); ++i) level.push_back({weights[i], {{i, 1}}});
  while (!level.empty()) {
    std::ranges::stable_sort(level, {}, &Signed::total);
    if (level.front().total == 0) {
      Differences found(weights.size());
      for (const auto& [place, sign] : level.front().terms) found[place] = sign;
      return found;
    }
    std::vector<Signed> next;
    for (std::size_t i = 1; i < level.size(); i += 2) {
      Signed& gap = next.emplace_back(std::move(level[i]));
      gap.total -= level[i - 1].total;
      for (const auto& [place, sign] : level[i - 1].terms) gap.terms.emplace_back(place, -sign);
    }
    level = std::move(next);
  }
  return {};
}

}  // namespace

std::optional<PolynomialHash> both_hashes(PolynomialHash first, PolynomialHash second) {
  if (first.modulus > kWordModulus / second.modulus) return std::nullopt;
  const Wide prime = second.modulus;
  Wide steps = ((second.base - first.base) % prime + prime) % prime;
  // Fermat's inverse of the first modulus.
  for (Wide exponent = prime - 2, power = first.modulus % prime; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) steps = product_modulo(steps, power, prime);
    power = product_modulo(power, power, prime);
  }
  const Wide modulus = first.modulus * prime;
  return PolynomialHash{modulus, (first.base + steps * first.modulus) % modulus};
}

std::size_t least_colliding_length(Wide modulus, Value spread) {
  return static_cast<std::size_t>(std::ceil(std::log(static_cast<double>(modulus)) /
                                            std::log(static_cast<double>(2 * spread + 1))));
}

Differences find_collision(PolynomialHash hash, CollisionDemand demand) {
  const auto weights = [&](std::size_t count) {
    return weights_of_places(hash, count, demand.mirrored);
  };
  Differences found;
  const std::size_t least = least_colliding_length(hash.modulus, demand.spread);
  // Reduction needs some places to spare.
  const bool in_reach = 3 * least <= 2 * kMostLatticeWeights;
  for (std::size_t count = least; in_reach && found.empty() && count <= kMostLatticeWeights;
       count += 1 + count / 10) {
    found = cancel_by_lattice(weights(count), hash.modulus, demand.spread);
  }
  for (std::size_t count = 64; found.empty() && count <= kMostTreeWeights; count *= 2) {
    found = cancel_by_tree(weights(count));
  }
  for (std::size_t i = found.size(); demand.mirrored && i-- > 0;) found.push_back(-found[i]);
  return found;
}

}  // namespace refute::generators
