#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "format/expression.h"

namespace refute::format {

constexpr std::uint64_t mix_hash(std::uint64_t hash, Value value) {
  constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  hash = (hash ^ static_cast<std::uint64_t>(value)) * kGoldenRatio;
  return (hash ^ (hash >> 32)) * kGoldenRatio;
}

// The first of `count` items that equals an earlier one, in linear time. Both functions take
// indexes. The table holds only indexes, which is several times faster than std::unordered_set.
template <class Hash, class Equal>
std::optional<std::size_t> first_repeat(std::size_t count, Hash hash, Equal equal) {
  constexpr std::size_t kFewItems = 16;  // comparing all pairs costs less than allocating
  if (count <= kFewItems) {
    for (std::size_t i = 1; i < count; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (equal(i, j)) return i;
      }
    }
    return std::nullopt;
  }
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * count));  // an index plus one, or zero
  const int shift = 64 - std::countr_zero(slots.size());
  for (std::size_t i = 0; i < count; ++i) {
    std::size_t slot = hash(i) >> shift;
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.size() - 1)) {
      if (equal(i, slots[slot] - 1)) return i;
    }
    slots[slot] = static_cast<std::uint32_t>(i + 1);
  }
  return std::nullopt;
}

}  // namespace refute::format
