#pragma once

#include "inference/statement/layout/stated_layout.h"
#include "inference/statement/statement.h"

namespace refute::inference {

// Fills the layout's slots from the statement's formulas and guarantees, and changes nothing else
// in it. It may be called for several layouts of one statement, and never throws for its text.
void apply_constraints(const Statement& statement, StatedLayout& layout);

}  // namespace refute::inference
