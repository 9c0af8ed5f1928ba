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
  // False if the input is known. One that was not put to the reference is new again when it is.
  bool insert(std::string_view input, bool asks_reference = true) {
    const std::uint64_t hash = hash64(input) & ~kAsked;
    std::uint64_t& slot = slot_for(hash);
    const std::uint64_t entry = asks_reference ? hash | kAsked : hash;
    if (slot == entry || slot == (hash | kAsked)) return false;
    slot = entry;
    return true;
  }

 private:
  static constexpr std::size_t kSlots = std::size_t{1} << 19;
  static constexpr std::size_t kProbes = 8;
  static constexpr std::uint64_t kAsked = std::uint64_t{1} << 63;

  std::uint64_t& slot_for(std::uint64_t hash) {
    for (std::size_t step = 0; step < kProbes; ++step) {
      std::uint64_t& slot = slots_[(hash + step) % kSlots];
      if (slot == 0 || (slot & ~kAsked) == hash) return slot;
    }
    return slots_[hash % kSlots];
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kSlots);
};

}  // namespace refute::campaign
