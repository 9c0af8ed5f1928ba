#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace refute {

// Union-find over the numbers below `size`, each of which starts in a set of its own.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parent_(size), count_(size) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  std::size_t count() const { return count_; }

  // The least member of its set.
  std::size_t find(std::size_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  // False if they were in one set already.
  bool join(std::size_t a, std::size_t b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    parent_[std::max(a, b)] = static_cast<std::uint32_t>(std::min(a, b));
    --count_;
    return true;
  }

 private:
  std::vector<std::uint32_t> parent_;  // narrow, to stay in the cache
  std::size_t count_;
};

}  // namespace refute
