#pragma once

#include <string>

#include "format/inference/rules.h"

namespace refute::format::inference {

// The source of the format. For editing, a comment says what was seen of each guessed bound.
std::string render(const Table& table, const Rules& rules);

}  // namespace refute::format::inference
