#include "driver/campaign/commands/set_cover.h"

#include <algorithm>
#include <map>

namespace refute::campaign {

std::vector<std::size_t> small_cover(const std::vector<std::set<std::size_t>>& sets) {
  std::map<std::size_t, std::size_t> times_covered;
  const auto gain = [&](const std::set<std::size_t>& set) {
    return std::ranges::count_if(set, [&](std::size_t item) { return times_covered[item] == 0; });
  };
  std::vector<std::size_t> chosen;
  for (auto best = std::ranges::max_element(sets, {}, gain); best != sets.end() && gain(*best) > 0;
       best = std::ranges::max_element(sets, {}, gain)) {
    chosen.push_back(static_cast<std::size_t>(best - sets.begin()));
    for (const std::size_t item : *best) ++times_covered[item];
  }
  // Later choices may have made an earlier one needless.
  std::erase_if(chosen, [&](std::size_t index) {
    const auto& set = sets[index];
    if (std::ranges::any_of(set, [&](std::size_t item) { return times_covered[item] == 1; })) {
      return false;
    }
    for (const std::size_t item : set) --times_covered[item];
    return true;
  });
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace refute::campaign
