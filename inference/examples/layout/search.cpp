#include <algorithm>
#include <map>

#include "inference/examples/layout/partial_layout.h"

namespace refute::inference {
namespace {

// The search reads a few examples; what it finds is then tested on all.
constexpr std::size_t kSampleExamples = 16;
constexpr std::size_t kSampleLines = 3000;
// The search passes over parts of longer examples.
constexpr std::size_t kNeverSkimmed = 64;
// After each attempt, an example that refuted its result joins the sample.
constexpr int kAttempts = 4;

// Of one attempt: about a fifth of a second, or thirty readings of a larger sample.
constexpr std::size_t kMaxExtensions = 150'000;
constexpr std::size_t kMinLineBudget = 1'500'000;
constexpr std::size_t kReadingsOfSample = 30;
constexpr std::size_t kMaxQueued = 5000;

// A rival may win on its values: it has up to one more line and repeat than the cheapest.
constexpr Cost kRivalMargin = 16;
constexpr std::size_t kMaxRivals = 10;

class LayoutSearch {
 public:
  LayoutSearch(const std::vector<const Example*>& sample, FreeLines free_lines) {
    std::size_t lines = 0;
    for (const Example* example : sample) lines += example->line_count();
    line_budget_ = std::max(kMinLineBudget, kReadingsOfSample * lines);
    queue_.emplace(0, PartialLayout(sample, free_lines));
  }

  // Complete layouts, cheapest first.
  std::multimap<Cost, PartialLayout> run() && {
    while (!queue_.empty() && queue_.begin()->first <= ceiling() && within_budget()) {
      expand(queue_.extract(queue_.begin()).mapped());
    }
    found_.erase(found_.upper_bound(ceiling()), found_.end());
    return std::move(found_);
  }

 private:
  bool within_budget() const { return extensions_ < kMaxExtensions && lines_ < line_budget_; }

  Cost ceiling() const {
    return found_.empty() ? kImpossible - 1 : found_.begin()->first + kRivalMargin;
  }

  void expand(const PartialLayout& partial) {
    extend(partial, [](PartialLayout& next) { return next.close_repeat(); });
    extend(partial, [](PartialLayout& next) { return next.add_line(); });
    for (const Size& count : partial.possible_counts()) {
      extend(partial, [&](PartialLayout& next) {
        return next.open_repeat(LayoutStep::Type::counted, count);
      });
    }
    for (const LayoutStep::Type type :
         {LayoutStep::Type::until_last_line, LayoutStep::Type::until_end}) {
      extend(partial, [&](PartialLayout& next) { return next.open_repeat(type); });
    }
  }

  template <typename Move>
  void extend(PartialLayout next, const Move& move) {
    ++extensions_;
    const bool fits = move(next);
    lines_ += next.take_work();
    if (!fits) return;
    const Cost cost = next.cost();
    if (cost > ceiling()) return;
    if (next.complete()) {
      const std::optional<PricedLayout> finished = next.finish();
      if (finished) found_.emplace(finished->cost, std::move(next));
      if (found_.size() > kMaxRivals) found_.erase(std::prev(found_.end()));
    } else {
      queue_.emplace(cost, std::move(next));
      if (queue_.size() > kMaxQueued) queue_.erase(std::prev(queue_.end()));
    }
  }

  std::multimap<Cost, PartialLayout> queue_;
  std::multimap<Cost, PartialLayout> found_;
  std::size_t extensions_ = 0;
  std::size_t lines_ = 0;
  std::size_t line_budget_ = 0;
};

// From the shortest upward in even strides, since examples of different sizes tell the most.
std::vector<const Example*> choose_sample(std::span<const Example> examples) {
  std::vector<const Example*> by_size;
  for (const Example& example : examples) by_size.push_back(&example);
  std::ranges::stable_sort(by_size, {}, &Example::token_count);
  const std::size_t stride = (by_size.size() + kSampleExamples - 1) / kSampleExamples;
  std::vector<const Example*> sample;
  std::size_t lines = 0;
  for (std::size_t i = 0; i < by_size.size(); i += stride) {
    lines += by_size[i]->line_count();
    if (!sample.empty() && lines > kSampleLines) break;
    sample.push_back(by_size[i]);
  }
  return sample;
}

// The first example that the layout cannot read, having narrowed its shapes on those before.
const Example* first_misfit(PartialLayout& partial, std::span<const Example> examples,
                            const std::vector<const Example*>& sample) {
  for (const Example& example : examples) {
    const bool read_in_full =
        example.line_count() <= kNeverSkimmed && std::ranges::count(sample, &example) > 0;
    if (read_in_full) continue;
    if (!partial.read(example)) return &example;
  }
  return nullptr;
}

std::vector<PricedLayout> search_and_test(std::span<const Example> examples, FreeLines free_lines) {
  std::vector<const Example*> sample = choose_sample(examples);
  std::vector<PricedLayout> layouts;
  for (int attempt = 0; attempt < kAttempts && layouts.empty(); ++attempt) {
    const Example* counterexample = nullptr;
    for (auto& [cost, partial] : LayoutSearch(sample, free_lines).run()) {
      if (const Example* misfit = first_misfit(partial, examples, sample)) {
        if (counterexample == nullptr) counterexample = misfit;
      } else if (std::optional<PricedLayout> layout = partial.finish()) {
        layouts.push_back(std::move(*layout));
      }
    }
    if (counterexample == nullptr) break;
    sample.push_back(counterexample);
  }
  std::ranges::stable_sort(layouts, {}, &PricedLayout::cost);
  return layouts;
}

}  // namespace

std::vector<PricedLayout> find_layouts(std::span<const Example> examples, FreeLines last_resort) {
  // Without free lines a wrong guess fails within a line or two, which spares the budget.
  std::vector<PricedLayout> layouts = search_and_test(examples, FreeLines::refused);
  return layouts.empty() ? search_and_test(examples, last_resort) : layouts;
}

}  // namespace refute::inference
