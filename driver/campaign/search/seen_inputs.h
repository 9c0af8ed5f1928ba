#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "support/hash.h"

namespace refute::campaign {

// Remembers inputs in constant memory. A later one may push an earlier one out.
class SeenInputs {
 public:
  // False if the input is known.
  bool insert(std::string_view input) {
    const std::uint64_t hash = hash64(input);
    const std::size_t home = hash % kSlots;
    for (std::size_t step = 0; step < kProbes; ++step) {
      std::uint64_t& slot = slots_[(home + step) % kSlots];
      if (slot == hash) return false;
      if (slot != 0) continue;
      slot = hash;
      return true;
    }
    slots_[home] = hash;
    return true;
  }

 private:
  static constexpr std::size_t kSlots = std::size_t{1} << 19;
  static constexpr std::size_t kProbes = 8;
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kSlots);
};

}  // namespace refute::campaign
