#include "generators/attacks/parts/adversary.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace refute::generators {
namespace {

using format::Value;

// Sorts the places from `low_` to `high_`. An item with no value yet is greater than all that have
// one, so each partition leaves nearly everything on its right.
class QuicksortAdversary {
 public:
  QuicksortAdversary(Quicksort sort, std::size_t count)
      : sort_(sort), items_(count), high_(static_cast<Value>(count) - 1), values_(count, open_) {
    std::iota(items_.begin(), items_.end(), 0);
  }

  std::vector<Value> run() && {
    constexpr Value kFewItems = 8;
    while (high_ - low_ >= kFewItems) {
      low_ = partition(choose_pivot());
      std::erase_if(fixed_, [&](Value place) { return place < low_; });
    }
    for (Value& value : values_) value = value == open_ ? next_value_++ : value;
    return std::move(values_);
  }

 private:
  Value at(Value place) const { return values_[items_[place]]; }

  void fix(Value place) {
    if (at(place) != open_) return;
    values_[items_[place]] = next_value_++;
    fixed_.push_back(place);
  }

  void exchange(Value a, Value b) {
    std::swap(items_[a], items_[b]);
    for (Value& place : fixed_) place = place == a ? b : place == b ? a : place;
  }

  Value choose_pivot() {
    using enum Quicksort::Pivot;
    const Value half = (low_ + high_ + (sort_.rounds_up ? 1 : 0)) / 2;
    if (sort_.pivot == first || sort_.pivot == middle) {
      const Value place = sort_.pivot == first ? low_ : half;
      fix(place);
      return place;
    }
    std::vector<Value> three = {low_, half, high_};
    const auto by_value = [&](Value place) { return at(place); };
    std::ranges::stable_sort(three, {}, by_value);
    fix(three[0]);
    fix(three[1]);
    if (sort_.pivot == median) return three[1];
    for (const auto& [a, b] : {std::pair(low_, half), {low_, high_}, {half, high_}}) {
      if (at(b) < at(a)) exchange(a, b);
    }
    return half;
  }

  // Returns where the right part starts.
  Value partition(Value pivot) {
    using enum Quicksort::Partition;
    const Value value = at(pivot);
    switch (sort_.partition) {
      case crossing: return scan_inwards(low_, high_, value, true).first;
      case hoare: return scan_inwards(low_, high_, value, false).second + 1;
      case lomuto: return settle_pivot(high_, gather_less(low_, pivot, high_));
      case front: return settle_pivot(low_, gather_less(low_ + 1, pivot, low_) - 1);
      case hidden:
        exchange(pivot, high_ - 1);
        return settle_pivot(high_ - 1, scan_inwards(low_ + 1, high_ - 2, value, false).first);
      case copying: break;
    }
    return high_;
  }

  std::pair<Value, Value> scan_inwards(Value i, Value j, Value pivot, bool swaps_on_meeting) {
    while (i <= j || !swaps_on_meeting) {
      while (at(i) < pivot) ++i;
      Value stop = low_;
      for (const Value place : fixed_) {
        if (place <= j && at(place) <= pivot) stop = std::max(stop, place);
      }
      j = stop;
      if (i > j || (i == j && !swaps_on_meeting)) break;
      exchange(i++, j--);
    }
    return {i, j};
  }

  // Puts the pivot aside, then swaps each lesser item in turn to the places from `store` on.
  Value gather_less(Value store, Value pivot, Value aside) {
    exchange(pivot, aside);
    std::vector<Value> places = fixed_;
    std::ranges::sort(places);
    for (const Value place : places) {
      if (at(place) < at(aside)) exchange(store++, place);
    }
    return store;
  }

  Value settle_pivot(Value pivot, Value place) {
    exchange(pivot, place);
    return place + 1;
  }

  Quicksort sort_;
  std::vector<Value> items_;  // by place
  Value low_ = 0;
  Value high_;
  Value open_ = high_ + 1;
  std::vector<Value> values_;  // by item
  std::vector<Value> fixed_;   // the places from `low_` on whose items have values
  Value next_value_ = 0;
};

// The items that are left keep their order: those before the middle, and those from it on,
// reversed.
std::vector<Value> copying_killer(Quicksort sort, std::size_t count) {
  std::vector<Value> values(count);
  std::vector<std::size_t> before(count);
  std::iota(before.begin(), before.end(), 0);
  std::vector<std::size_t> after;
  std::size_t dropped = 0;  // from the front of `before`
  for (Value next = 0; next < static_cast<Value>(count);) {
    const std::size_t left = count - static_cast<std::size_t>(next);
    const std::size_t middle = (sort.rounds_up ? left : left - 1) / 2;
    const auto move_one = [](auto& from, auto& to) {
      to.push_back(from.back());
      from.pop_back();
    };
    while (before.size() - dropped > middle) move_one(before, after);
    while (before.size() - dropped < middle) move_one(after, before);
    if (sort.pivot != Quicksort::Pivot::middle && middle > 0) values[before[dropped++]] = next++;
    values[after.back()] = next++;
    after.pop_back();
  }
  return values;
}

}  // namespace

std::vector<Value> quicksort_killer(Quicksort sort, std::size_t count) {
  return sort.partition == Quicksort::Partition::copying ? copying_killer(sort, count)
                                                         : QuicksortAdversary(sort, count).run();
}

}  // namespace refute::generators
