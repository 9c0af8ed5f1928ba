#pragma once

#include <cstddef>
#include <set>
#include <vector>

namespace refute::campaign {

// The positions, ascending, of few sets that together hold all that any holds, none of them
// needless. Of equally useful sets it takes the earliest.
std::vector<std::size_t> small_cover(const std::vector<std::set<std::size_t>>& sets);

}  // namespace refute::campaign
