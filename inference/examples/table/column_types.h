#pragma once

#include "inference/examples/table/table.h"

namespace refute::inference {

// Decides from its tokens whether a column holds integers, reals, whole tokens or text, and what
// gives the length of text. Earlier columns must have been converted. False if no field could hold
// it.
bool choose_type(Table& table, ColumnId column);

// Fills `values`, and makes `starts` count those in place of tokens. False if one does not fit.
bool convert_tokens(Column& column);

}  // namespace refute::inference
