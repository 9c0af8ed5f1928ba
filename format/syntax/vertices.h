#pragma once

#include "format/format.h"

namespace refute::format::syntax {

// Sets `low` and `high` of a tree or graph to the range that covers both ends of its edges.
void set_vertex_range(const Format& format, Constraint& graph, BlockId owner);

}  // namespace refute::format::syntax
