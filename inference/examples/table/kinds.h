#pragma once

#include <optional>

#include "inference/examples/table/table.h"

namespace refute::inference {

// Queries such as "1 i x" and "2 l r" have one width, so only their values tell them apart. Gives
// the table's layout with such lines split by their first token, or nothing if there are none.
std::optional<LineLayout> split_kinds(const Table& table);

}  // namespace refute::inference
