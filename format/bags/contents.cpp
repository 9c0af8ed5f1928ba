#include "format/bags/contents.h"

#include <algorithm>

#include "format/checks/first_repeat.h"

namespace refute::format {

bool BagContents::is_present(Item item) const {
  return nodes_[item].place < present_.size() && present_[nodes_[item].place] == item;
}

BagContents::Index BagContents::hash_of(const Entry& entry) {
  constexpr std::uint64_t kOdd = 0xbf58476d1ce4e5b9;
  std::uint64_t folded = 0;
  for (const Value value : entry) folded = folded * kOdd + static_cast<std::uint64_t>(value);
  return static_cast<Index>(mix_hash(0, static_cast<Value>(folded)) >> 32);
}

template <class Matches>
std::size_t BagContents::probe(Index hash, Matches matches) const {
  std::size_t slot = (hash * slots_.size()) >> 32;
  while (slots_[slot].key != 0 && !matches(slots_[slot])) slot = (slot + 1) & (slots_.size() - 1);
  return slot;
}

std::size_t BagContents::slot_of(const Entry& entry, Index hash) const {
  return probe(hash,
               [&](Slot slot) { return slot.hash == hash && keys_[slot.key - 1].entry == entry; });
}

BagContents::Item BagContents::find(const Entry& entry) const {
  const Index found = slots_.empty() ? 0 : slots_[slot_of(entry, hash_of(entry))].key;
  return found == 0 ? kNoItem : keys_[found - 1].latest;
}

BagContents::Index BagContents::key_for(const Entry& entry) {
  const auto next = static_cast<Index>(keys_.size());
  if (is_searched_) {
    if (2 * keys_.size() >= slots_.size()) {
      constexpr std::size_t kFewestSlots = 16;
      const std::size_t size = std::max(kFewestSlots, 2 * slots_.size());
      for (const Slot old : std::exchange(slots_, std::vector<Slot>(size))) {
        if (old.key != 0) slots_[probe(old.hash, [](Slot) { return false; })] = old;
      }
    }
    const Index hash = hash_of(entry);
    Slot& slot = slots_[slot_of(entry, hash)];
    if (slot.key != 0) return slot.key - 1;
    slot = {hash, next + 1};
  }
  keys_.push_back({entry, kNoItem, static_cast<Index>(gone_.size())});
  gone_.push_back(next);
  return next;
}

BagContents::Item BagContents::put(const Entry& entry) {
  const Index key = key_for(entry);
  const auto item = static_cast<Item>(nodes_.size());
  nodes_.push_back({.key = key, .older = latest(), .older_copy = keys_[key].latest});
  link(item);
  return item;
}

void BagContents::toggle(Item item) {
  if (is_present(item)) return unlink(item);
  link(item);
  for (Heap* heap : {&ascending_, &descending_}) {
    if (item <= heap->seen) heap->returned.push_back(item);
  }
}

// A node keeps its own links while it is out, which is what lets it come back.
void BagContents::link(Item item) {
  Node& node = nodes_[item];
  Key& key = keys_[node.key];
  if (key.latest == kNoItem) {
    keys_[gone_.back()].place = key.place;
    gone_[key.place] = gone_.back();
    gone_.pop_back();
  }
  nodes_[node.older].newer = nodes_[node.newer].older = item;
  nodes_[node.older_copy].newer_copy = item;
  (node.newer_copy == kNoItem ? key.latest : nodes_[node.newer_copy].older_copy) = item;
  node.place = static_cast<Index>(present_.size());
  present_.push_back(item);
}

void BagContents::unlink(Item item) {
  const Node& node = nodes_[item];
  Key& key = keys_[node.key];
  nodes_[node.older].newer = node.newer;
  nodes_[node.newer].older = node.older;
  nodes_[node.older_copy].newer_copy = node.newer_copy;
  (node.newer_copy == kNoItem ? key.latest : nodes_[node.newer_copy].older_copy) = node.older_copy;
  nodes_[present_.back()].place = node.place;
  present_[node.place] = present_.back();
  present_.pop_back();
  if (key.latest == kNoItem) {
    key.place = static_cast<Index>(gone_.size());
    gone_.push_back(node.key);
  }
}

BagContents::Item BagContents::top(Heap& heap, bool descending) {
  const auto comes_later = [&](const auto& left, const auto& right) {
    const auto order = left.first != right.first ? left.first <=> right.first
                                                 : entry(left.second) <=> entry(right.second);
    if (std::is_eq(order)) return left.second < right.second;
    return descending ? std::is_lt(order) : std::is_gt(order);
  };
  const auto add = [&](Item item) {
    heap.items.emplace_back(entry(item)[0], item);
    std::ranges::push_heap(heap.items, comes_later);
  };
  while (heap.seen < items_ever_put()) add(++heap.seen);
  for (; !heap.returned.empty(); heap.returned.pop_back()) add(heap.returned.back());
  while (!heap.items.empty() && !is_present(heap.items.front().second)) {
    std::ranges::pop_heap(heap.items, comes_later);
    heap.items.pop_back();
  }
  return heap.items.empty() ? kNoItem : heap.items.front().second;
}

}  // namespace refute::format
