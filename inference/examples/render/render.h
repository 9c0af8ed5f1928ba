#pragma once

#include <string>
#include <vector>

#include "inference/examples/rules/rules.h"

namespace refute::inference {

// The source of the format. For editing, a comment says what was seen of each guessed bound.
std::string render(const Table& table, const LearnedRules& rules);

// These characters in the format language, with long runs as ranges.
std::string alphabet_source(std::string alphabet);

// A different name for each column, such as a statement would use. A length that is not printed
// is len(s).
std::vector<std::string> choose_names(const Table& table, const LearnedRules& rules);

}  // namespace refute::inference
