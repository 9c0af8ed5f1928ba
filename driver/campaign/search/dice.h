#pragma once

#include <rapidcheck/Random.h>

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace refute::campaign {

// One numbered stream of a seed's random choices. Streams do not disturb each other.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t stream)
      : cases_(rc::Random::Key{seed, stream}), random_(cases_.split()) {}

  std::size_t below(std::size_t bound) { return random_.next() % bound; }

  // In [0, 1).
  double fraction() { return static_cast<double>(random_.next() >> 11) * 0x1p-53; }

  bool chance(double probability) { return fraction() < probability; }

  // Below `bound`, with each order of magnitude as likely as any other.
  std::size_t mostly_low(std::size_t bound) {
    return static_cast<std::size_t>(std::pow(static_cast<double>(bound + 1), fraction())) - 1;
  }

  // The randomness of one case. An rc::Random cannot be split once it has been drawn from.
  rc::Random split() { return cases_.split(); }

 private:
  rc::Random cases_;
  rc::Random random_;
};

}  // namespace refute::campaign
