#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "inference/examples/layout/line_fit.h"

namespace refute::inference {

// Decides between counts that were equal in every example. More often than not, counts are used
// once each and in the order of their printing. Tell it of the steps in their order.
class CountUses {
 public:
  explicit CountUses(const LineLayout& layout);

  Cost use(const Size& size);
  Cost use_for_repeat(StepId repeat);

  // Of reading a line as an array. `width` is given if it never varied, and so proves little.
  Cost doubt(StepId line, const Size& length, std::optional<std::size_t> width) const;

 private:
  const LineLayout& layout_;
  std::set<CountPlace> by_repeats_;
  std::set<CountPlace> used_;
};

}  // namespace refute::inference
