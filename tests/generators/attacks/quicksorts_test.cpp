#include <numeric>

#include "generators/attacks/parts/adversary.h"
#include "tests/generators/attacks/hacked.h"

namespace refute::generators {
namespace {

// The quicksorts as textbooks write them.
class CountingSort {
 public:
  CountingSort(Quicksort sort, Values values) : sort_(sort), a_(std::move(values)) {
    sort_range(0, static_cast<int>(a_.size()) - 1);
    EXPECT_TRUE(std::ranges::is_sorted(a_));
  }

  std::size_t work = 0;  // the sizes of all the parts

 private:
  int pivot_of(int low, int high) {
    const int middle = (low + high + (sort_.rounds_up ? 1 : 0)) / 2;
    if (sort_.pivot == Quicksort::Pivot::first) return low;
    if (sort_.pivot == Quicksort::Pivot::median) {
      std::array three = {low, middle, high};
      std::ranges::sort(three, {}, [&](int place) { return a_[place]; });
      return three[1];
    }
    if (sort_.pivot == Quicksort::Pivot::sorted_median) {
      if (a_[middle] < a_[low]) std::swap(a_[middle], a_[low]);
      if (a_[high] < a_[middle]) std::swap(a_[high], a_[middle]);
      if (a_[middle] < a_[low]) std::swap(a_[middle], a_[low]);
    }
    return middle;
  }

  // Returns the end of the left part and the start of the right.
  std::pair<int, int> split(int low, int high, int place) {
    const format::Value pivot = a_[place];
    int i = low;
    int j = high;
    const auto scan = [&] {
      while (a_[i] < pivot) ++i;
      while (a_[j] > pivot) --j;
    };
    switch (sort_.partition) {
      case Quicksort::Partition::crossing:
        while (i <= j) {
          scan();
          if (i <= j) std::swap(a_[i++], a_[j--]);
        }
        return {j, i};
      case Quicksort::Partition::hoare:
        for (scan(); i < j; scan()) std::swap(a_[i++], a_[j--]);
        return {j, j + 1};
      case Quicksort::Partition::hidden:
        std::swap(a_[place], a_[high - 1]);
        i = low + 1;
        j = high - 2;
        for (scan(); i < j; scan()) std::swap(a_[i++], a_[j--]);
        std::swap(a_[i], a_[high - 1]);
        break;
      case Quicksort::Partition::lomuto:
        std::swap(a_[place], a_[high]);
        for (j = low; j < high; ++j) {
          if (a_[j] < pivot) std::swap(a_[i++], a_[j]);
        }
        std::swap(a_[i], a_[high]);
        break;
      case Quicksort::Partition::front:
        std::swap(a_[place], a_[low]);
        for (j = low + 1; j <= high; ++j) {
          if (a_[j] < pivot) std::swap(a_[++i], a_[j]);
        }
        std::swap(a_[i], a_[low]);
        break;
      case Quicksort::Partition::copying:
        const auto end = a_.begin() + high + 1;
        const auto rest = std::stable_partition(a_.begin() + low, end,
                                                [&](format::Value x) { return x < pivot; });
        std::stable_partition(rest, end, [&](format::Value x) { return x == pivot; });
        i = static_cast<int>(rest - a_.begin());
    }
    return {i - 1, i + 1};
  }

  void sort_range(int low, int high) {
    while (high - low > 4) {
      work += high - low + 1;
      const auto [left_end, right_start] = split(low, high, pivot_of(low, high));
      sort_range(low, left_end);
      low = right_start;
    }
    if (low < high) std::sort(a_.begin() + low, a_.begin() + high + 1);
  }

  Quicksort sort_;
  Values a_;
};

TEST(QuicksortAttacks, EachKillerMakesItsSortQuadratic) {
  using enum Quicksort::Pivot;
  using enum Quicksort::Partition;
  for (const auto pivot : {first, middle, median, sorted_median}) {
    for (const auto partition : {crossing, hoare, lomuto, front, hidden, copying}) {
      if (partition == hidden && pivot != sorted_median) continue;
      if (partition == copying && pivot != middle && pivot != median) continue;
      for (const std::size_t count : {300, 301}) {
        for (const bool rounds_up : {false, true}) {
          const Quicksort sort{pivot, partition, rounds_up};
          const Values order = quicksort_killer(sort, count);
          EXPECT_EQ(different(order), count);
          EXPECT_GT(CountingSort(sort, order).work, count * count / 5)
              << static_cast<int>(pivot) << ' ' << static_cast<int>(partition) << ' ' << rounds_up;
        }
      }
    }
  }
}

TEST(QuicksortAttacks, FitPermutationsAndLines) {
  const Quicksort sort{Quicksort::Pivot::middle, Quicksort::Partition::crossing};
  for (const char* source : {"n in 1..4000\na[n] in 1..n\ndistinct a\n",
                             "n in 1..4000, k in 1..n\nrepeat n:\n  a, b in -1e9..1e9\n"}) {
    const Hacked hacked(source, {{"pivot"}}, 1);
    EXPECT_GT(hacked.most([&](const Sample& s) { return CountingSort(sort, s["a"]).work; }),
              4000U * 4000 / 3);
  }
}

}  // namespace
}  // namespace refute::generators
