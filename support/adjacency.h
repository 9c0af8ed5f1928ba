#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace refute {

// A list of items for each vertex, all in one array.
template <class Item>
class Adjacency {
 public:
  // `list(add)` calls `add(vertex, item)` for each item. It is called twice.
  template <class List>
  Adjacency(std::size_t vertices, const List& list) : starts_(vertices + 2) {
    list([&](std::size_t vertex, const Item&) { ++starts_[vertex + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    list([&](std::size_t vertex, const Item& item) { items_[starts_[vertex + 1]++] = item; });
  }

  // In the order in which they were added.
  std::span<const Item> of(std::size_t vertex) const {
    return std::span(items_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Item> items_;
};

}  // namespace refute
