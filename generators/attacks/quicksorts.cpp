// A quicksort or quickselect that picks its pivot by position takes quadratic time on some order.
#include "generators/attacks/hack.h"
#include "generators/attacks/parts/adversary.h"
#include "generators/attacks/parts/runs.h"
#include "generators/strategies/worst_case_strategy.h"

namespace refute::generators {
namespace {

struct KillerOrder {
  Quicksort sort;
  bool descending = false;
};

// The commonest first. Sorted order defeats the last item as it does the first, and the middle item
// fares alike in all the partitions that move it to the front.
std::vector<KillerOrder> killer_orders() {
  using enum Quicksort::Pivot;
  using enum Quicksort::Partition;
  return {{{middle, crossing}},
          {{first, front}},
          {{middle, copying, true}, true},  // a three-way partition keeps the order of lesser items
          {{middle, lomuto}},
          {{median, crossing}},
          {{sorted_median, crossing}},
          {{sorted_median, hidden}},
          {{sorted_median, lomuto}},
          {{median, lomuto}},
          {{median, copying, true}},
          {{middle, crossing, true}},
          {{middle, copying}, true},
          {{median, hoare}},
          {{sorted_median, hoare}},
          {{median, front}},
          {{sorted_median, front}},
          {{middle, lomuto, true}},
          {{median, crossing, true}},
          {{sorted_median, crossing, true}},
          {{middle, lomuto}, true},
          {{median, crossing}, true},
          {{sorted_median, crossing}, true}};
}

// All the fields get the order, so it holds whichever of them the program sorts by.
class OrderStrategy : public WorstCaseStrategy {
 public:
  OrderStrategy(Progress& progress, const Scale& scale, KillerOrder order)
      : WorstCaseStrategy(progress, scale, kBackdropVariant),
        order_(order),
        fields_(long_number_runs(progress.plan)) {}

  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override {
    if (std::ranges::count(fields_, field) == 0) {
      return WorstCaseStrategy::draft(field, range, shape, values);
    }
    if (ranks_.size() != shape.cells()) ranks_ = quicksort_killer(order_.sort, shape.cells());
    const Value count = std::ssize(ranks_);
    const Wide width = std::min<Wide>(Wide{span_of(range)} + 1, count);
    for (const Value rank : ranks_) {
      const Value turned = order_.descending ? count - 1 - rank : rank;
      values.push_back(clamp_to(range, range.low + turned * width / count));
    }
  }

  // Selecting the median is slow from whichever end the program counts.
  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override {
    return is_parameter(progress_.plan, field) ? middle_of(range)
                                               : WorstCaseStrategy::wish(field, range, shape, cell);
  }

 private:
  KillerOrder order_;
  std::vector<FieldId> fields_;
  std::vector<Value> ranks_;
};

}  // namespace

Hacks quicksort_hacks(const Plan& plan, const Clues& clues) {
  if (long_number_runs(plan).empty()) return {};
  const bool likely =
      clues.has_part({"pivot", "partition", "quick", "qsort", "qselect"}) || clues.has_word({"qs"});
  // A library's sort is safe, and a program that calls one seldom has its own.
  if (!likely && clues.has_word({"sorted", "stable_sort", "nth_element", "sort_unstable"}))
    return {};
  Hacks hacks;
  for (const KillerOrder order : killer_orders()) {
    hacks.push_back({.name = "quicksort " + std::to_string(hacks.size()),
                     .advice =
                         "This order makes a quicksort with a fixed choice of pivot take "
                         "quadratic time: pick the pivot at random, or use the library's sort.",
                     .likely = likely,
                     .strategy = [order](Progress& progress, const Scale& scale) {
                       return std::make_unique<OrderStrategy>(progress, scale, order);
                     }});
  }
  return hacks;
}

}  // namespace refute::generators
