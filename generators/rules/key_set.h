#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/ranges.h"

namespace refute::generators {

// The hash of a row of values. Two rows that share one are taken for equal, which at worst turns
// down a legal row.
class RowKey {
 public:
  RowKey& add(Value value) {
    bits_ = scramble(bits_ + static_cast<std::uint64_t>(value)) + kSeed;
    return *this;
  }

  // Never 0.
  std::uint64_t bits() const { return bits_ | 1; }

 private:
  static constexpr std::uint64_t kSeed = 0x2545f4914f6cdd1d;
  std::uint64_t bits_ = kSeed;
};

// A flat set that can forget its latest keys, as no standard one can.
class KeySet {
 public:
  std::size_t size() const { return order_.size(); }

  bool contains(RowKey key) const { return !slots_.empty() && slots_[find(key.bits())] != 0; }

  void prefetch(RowKey key) const {
    if (!slots_.empty()) __builtin_prefetch(&slots_[(key.bits() >> 1) & (slots_.size() - 1)]);
  }

  // False if it was there.
  bool insert(RowKey key) {
    if (2 * size() >= slots_.size()) reserve(size() + 1);
    std::uint64_t& slot = slots_[find(key.bits())];
    if (slot != 0) return false;
    slot = key.bits();
    order_.push_back(slot);
    return true;
  }

  void reserve(std::size_t count) {
    if (2 * count <= slots_.size()) return;
    slots_.assign(std::bit_ceil(2 * count), 0);
    order_.reserve(slots_.size() / 2);
    for (const std::uint64_t bits : order_) slots_[find(bits)] = bits;
  }

  // Linear probing needs no tombstones when keys leave in the reverse order of their coming.
  void keep_first(std::size_t count) {
    for (; size() > count; order_.pop_back()) slots_[find(order_.back())] = 0;
  }

 private:
  std::size_t find(std::uint64_t bits) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = (bits >> 1) & mask;
    while (slots_[slot] != 0 && slots_[slot] != bits) slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<std::uint64_t> slots_;
  std::vector<std::uint64_t> order_;
};

}  // namespace refute::generators
