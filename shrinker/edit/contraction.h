#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>
#include <vector>

#include "shrinker/edit/editor.h"
#include "shrinker/model/positions.h"

namespace refute::shrinker {

// For an erased position, the surviving one that it is contracted into.
using Contraction = std::unordered_map<std::size_t, std::size_t>;

// The nearest survivor along the track's edges, or along its parent array or permutation.
// `from_last` breaks ties the other way.
Contraction find_contraction(const Editor& editor, const Track& track, const Positions& erased,
                             bool from_last);

// The two ends of each edge of one of the track's graphs.
std::vector<std::pair<Cell, Cell>> edges_of(const IndexedInput& indexed, const Track& track,
                                            const format::Graph& graph);

// `field` must be one of the axis's references.
const format::Reference& reference_to(const Axis& axis, FieldId field);

}  // namespace refute::shrinker
