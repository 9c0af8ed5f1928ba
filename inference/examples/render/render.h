#pragma once

#include <string>

#include "inference/examples/rules/rules.h"

namespace refute::inference {

// The source of the format. For editing, a comment says what was seen of each guessed bound.
std::string render(const Table& table, const LearnedRules& rules);

}  // namespace refute::inference
