#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "format/bag_step.h"

namespace refute::format {

// The places beyond a bag's width are 0.
using Entry = std::array<Value, kMaxBagWidth>;

// What is in one bag. Each operation takes constant time, or logarithmic for the extremes.
class BagContents {
 public:
  // Each entry that is put in gets the next number, from 1.
  using Item = std::uint32_t;
  static constexpr Item kNoItem = 0;

  explicit BagContents(bool is_searched) : is_searched_(is_searched) {}

  std::size_t size() const { return present_.size(); }
  std::size_t items_ever_put() const { return nodes_.size() - 1; }
  const Entry& entry(Item item) const { return keys_[nodes_[item].key].entry; }

  // All give kNoItem if there is none. `find` gives the latest copy.
  Item find(const Entry& entry) const;
  Item latest() const { return nodes_[kNoItem].older; }
  Item oldest() const { return nodes_[kNoItem].newer; }
  Item least() { return top(ascending_, false); }
  Item greatest() { return top(descending_, true); }
  // In no particular order.
  Item at(std::size_t index) const { return present_[index]; }

  // Of a bag that is searched: how many entries differ, and those that were there and are not now,
  // roughly in the order of their leaving.
  std::size_t different() const { return keys_.size() - gone_.size(); }
  std::size_t gone() const { return gone_.size(); }
  const Entry& gone_at(std::size_t index) const { return keys_[gone_[index]].entry; }

  Item put(const Entry& entry);
  // Takes out an item that is there. Called again, with all later changes undone, brings it back.
  void toggle(Item item);

 private:
  using Index = std::uint32_t;

  // In the ring of all items, which kNoItem closes, and in the list of its copies.
  struct Node {
    Index key = 0;
    Index place = 0;  // in present_, while it is there
    Item older = kNoItem;
    Item newer = kNoItem;
    Item older_copy = kNoItem;
    Item newer_copy = kNoItem;
  };

  struct Key {
    Entry entry;
    Item latest = kNoItem;
    Index place = 0;  // in gone_, while it has no copy
  };

  // Holds the hash, so that probing and growing seldom leave the table.
  struct Slot {
    Index hash = 0;
    Index key = 0;  // plus one
  };

  // Catches up when it is asked, and keeps items that have left until they reach the top.
  struct Heap {
    std::vector<std::pair<Value, Item>> items;  // with the first value of each, to compare quickly
    Item seen = kNoItem;
    std::vector<Item> returned;  // seen, taken out and brought back
  };

  bool is_present(Item item) const;
  static Index hash_of(const Entry& entry);
  template <class Matches>
  std::size_t probe(Index hash, Matches matches) const;
  std::size_t slot_of(const Entry& entry, Index hash) const;
  Index key_for(const Entry& entry);
  void link(Item item);
  void unlink(Item item);
  Item top(Heap& heap, bool descending);

  bool is_searched_;
  std::vector<Node> nodes_{1};
  std::vector<Item> present_;
  std::vector<Key> keys_;
  std::vector<Index> gone_;
  std::vector<Slot> slots_;  // a hash table of the keys
  Heap ascending_;
  Heap descending_;
};

}  // namespace refute::format
