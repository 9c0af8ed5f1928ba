#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "format/arithmetic.h"
#include "format/bounds.h"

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
  // A slot is zero, or an index plus one under as much of the hash as fits. A large table misses
  // the cache, so slots are fetched ahead, and items are compared only where those bits agree.
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * count));
  const int shift = 64 - std::countr_zero(slots.size());
  const auto index_bits = static_cast<std::uint32_t>(slots.size() - 1);
  std::uint64_t ahead[kFewItems];
  for (std::size_t i = 0; i < kFewItems; ++i) ahead[i] = hash(i);
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t bits = ahead[i % kFewItems];
    if (i + kFewItems < count) {
      ahead[i % kFewItems] = hash(i + kFewItems);
      __builtin_prefetch(&slots[ahead[i % kFewItems] >> shift]);
    }
    const std::uint32_t tag = static_cast<std::uint32_t>(bits) & ~index_bits;
    std::size_t slot = bits >> shift;
    for (; slots[slot] != 0; slot = (slot + 1) & index_bits) {
      if ((slots[slot] & ~index_bits) == tag && equal(i, (slots[slot] & index_bits) - 1)) return i;
    }
    slots[slot] = tag | static_cast<std::uint32_t>(i + 1);
  }
  return std::nullopt;
}

// True only if no value repeats; false also if `range`, which holds them all, is too wide to tell.
// A bit for each value stays in the cache, where a hash table of a long permutation does not.
inline bool is_dense_and_distinct(std::span<const Value> values, Range range) {
  constexpr Wide kMostBitsPerValue = 64;  // no more memory than the values themselves
  if (Wide{range.high} - range.low >= kMostBitsPerValue * values.size()) return false;
  std::vector<bool> seen(range.high - range.low + 1);
  for (const Value value : values) {
    if (seen[value - range.low]) return false;
    seen[value - range.low] = true;
  }
  return true;
}

}  // namespace refute::format
