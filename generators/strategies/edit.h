#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/building/strategy.h"

namespace refute::generators {

// A change of one value. It is worked out during the replay, when the value's bounds are known.
struct Change {
  enum class Kind { redraw, step, leap, bound, set, grow, cut };

  FieldId field = 0;
  std::size_t index = 0;  // in the old column
  Kind kind = Kind::redraw;
  Value value = 0;  // to set
};

// Two old rounds of a repeat, with all that they hold, change places; or one takes the other's.
struct RoundMove {
  BlockId block = 0;
  std::size_t to = 0;
  std::size_t from = 0;
  bool swap = false;
};

// How a replay departs from the input that it follows.
struct Edit {
  format::Input values;  // the old ones, perhaps rearranged; counts and kinds are untouched
  std::vector<Change> changes;
  std::optional<RoundMove> move;
  std::optional<FieldId> redrawn;  // all of its values
  // Whatever a changed count sizes gains or loses its slices here, so that they stay aligned.
  std::size_t pivot = SIZE_MAX;
  bool duplicate = true;  // new slices copy those before them, or else are drawn afresh
  bool renumber = true;   // what points past the pivot moves along
};

// A field that has values, each as likely as `weight_of(field)`. Empty if all weigh nothing.
template <class Weigh>
std::optional<FieldId> pick_field_by_weight(const format::Input& input, Dice& dice,
                                            const Weigh& weight_of) {
  std::optional<FieldId> chosen;
  std::size_t total = 0;
  for (FieldId id = 0; id < input.columns.size(); ++id) {
    const std::size_t weight = input.columns[id].empty() ? 0 : weight_of(id);
    if (weight > 0 && dice.below(total += weight) < weight) chosen = id;
  }
  return chosen;
}

// Mostly small; no count grows unless `may_grow`. `input` and `donor` are legal.
Edit pick_edit(const Plan& plan, const format::Input& input, const InputIndex& old,
               const format::Input& donor, bool may_grow, Dice& dice);

// Sets a single value, such as k, to an element of a run or to a sum of some. Empty if the input
// has no such pair, or the sum is out of bounds.
std::optional<Change> pick_relation(const Plan& plan, const format::Input& input,
                                    const InputIndex& old, Dice& dice);

}  // namespace refute::generators
