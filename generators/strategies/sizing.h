#pragma once

#include "generators/building/progress.h"
#include "generators/scale.h"

namespace refute::generators {

// What a count leaves for the later counts with which it shares a limit, as n does with m in a
// grid, or t with n under `sum n <= 2e5`.
enum class Share {
  all,    // they may have to be as small as they can be
  even,   // they can be as large as it
  least,  // they can be as large as the size allows
};

// Applies a Scale to one input.
class Sizing {
 public:
  Sizing(Progress& progress, const Scale& scale);

  Value size() const { return size_; }

  // The largest value in `range` that suits a count; empty if the later counts cannot have the
  // share even at its least.
  std::optional<Value> largest(FieldId count, Range range, Share share) const;

  // The values that a count may be given; more than one even if the size is below them.
  Range counts(FieldId count, Range range, Share share) const;

  // The part of `range` under the field's ceiling, or else the end nearest to it.
  Range under_ceiling(FieldId field, Range range) const;

 private:
  bool fits(FieldId count, Value value, Value greatest, Share share) const;

  Progress& progress_;
  const Scale& scale_;
  Value size_;
  Value values_;  // that one field may take
};

}  // namespace refute::generators
