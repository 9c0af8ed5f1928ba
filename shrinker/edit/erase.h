#pragma once

#include <vector>

#include "shrinker/edit/editor.h"
#include "shrinker/model/positions.h"

namespace refute::shrinker {

// A format cannot tell whether `a[n] in 1..n` holds pointers or mere numbers, nor what a fault
// needs to keep. So there are several ways to treat the references into an axis that shrinks.
enum class ReferencePolicy {
  // They are renumbered. One to an erased position passes to a survivor: its parent, a neighbour in
  // the graph, or else the position before it. Edges that become loops or repeats are erased.
  merge,
  // They are renumbered. Whatever holds one to an erased position is erased too.
  drop,
  // As `merge`, but the axis's own arrays only close gaps, which keeps their order and equalities.
  close_gaps,
  // They keep their values as far as the bounds allow.
  keep,
};

struct EraseStyle {
  ReferencePolicy policy = ReferencePolicy::merge;
  bool mirrored = false;  // with n - 1 gaps between n items, an item takes the gap after it
};

// The styles that can differ on this axis, the likeliest first.
std::vector<EraseStyle> styles_of(const IndexedInput& indexed, const Axis& axis);

// Removes slices, lowers the count and updates the references. Once for each track of an editor.
void erase(Editor& editor, const Track& track, const Positions& positions, EraseStyle style = {});

}  // namespace refute::shrinker
