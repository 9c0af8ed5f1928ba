#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Puts the values of each group in order, simplest first.
Moves sort_values(const Scene& scene) {
  return each_group(scene, [](const SharedCells& cells) {
    return once([cells](Draft& draft) {
      std::vector<Value> values;
      for (const Cell cell : *cells) values.push_back(draft.get(cell));
      std::ranges::sort(values, simpler);
      for (std::size_t at = 0; at < values.size(); ++at) draft.set((*cells)[at], values[at]);
    });
  });
}

}  // namespace refute::shrinker
