#pragma once

#include <string>
#include <vector>

#include "format/inference/rules.h"

namespace refute::format::inference {

// A different name for each column, such as a statement would use. A length that is not printed
// is len(s).
std::vector<std::string> choose_names(const Table& table, const Rules& rules);

}  // namespace refute::format::inference
