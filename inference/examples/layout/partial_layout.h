#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "inference/examples/layout/line_fit.h"

namespace refute::inference {

struct PricedLayout {
  LineLayout layout;
  Cost cost = 0;
};

// The beginning of a layout, and how far it has read each example. The body of a repeat is built
// on first rounds alone; closing the repeat reads the other rounds with it.
//
// Each function that returns false has found that an example does not fit, and spoilt the layout.
class PartialLayout {
 public:
  PartialLayout(std::span<const Example* const> examples, FreeLines free_lines);

  bool add_line();
  bool open_repeat(LayoutStep::Type type, const Size& count = {});
  bool close_repeat();

  // The counts that a repeat at this point might have.
  std::vector<Size> possible_counts() const;

  bool complete() const;

  // No continuation costs less.
  Cost cost() const;

  // The lines read since the last call.
  std::size_t take_work() { return std::exchange(work_, 0); }

  // Tests a complete layout on one more example.
  bool read(const Example& example) { return layout_reader().read(example); }

  // Chooses each line's shape, now that it is known which counts the repeats take.
  std::optional<PricedLayout> finish() const;

 private:
  struct Progress {
    LineCursor cursor;
    std::optional<StepId> skipping;  // an open repeat that has no round in this example
  };

  LayoutReader layout_reader();
  std::vector<Size> visible_sizes() const;
  Value common_run_length() const;
  bool leaves_lines_for_other_rounds(const LineCursor& cursor) const;
  bool add_sentinel();
  Cost repeat_cost(StepId repeat) const;

  FreeLines free_lines_;
  LineLayout layout_;
  std::vector<LineFit> fits_;  // one for each step
  std::vector<Progress> progress_;
  StepId open_ = kTop;
  bool rounds_vary_ = false;  // of the repeat that has no count, of which there is at most one
  std::size_t work_ = 0;
};

// The cheapest layout that reads every example and its close rivals, cheapest first. The work is
// bounded, so there may be none even where one exists.
std::vector<PricedLayout> find_layouts(std::span<const Example> examples, FreeLines last_resort);

}  // namespace refute::inference
