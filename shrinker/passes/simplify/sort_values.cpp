#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Puts the values of each group in order, simplest first.
Moves sort_values(const IndexedInput& indexed) {
  return each_group(indexed, [](const SharedCells& cells) {
    return once([cells](Editor& editor) {
      std::vector<Value> values;
      for (const Cell cell : *cells) values.push_back(editor.get(cell));
      std::ranges::sort(values, simpler);
      for (std::size_t at = 0; at < values.size(); ++at) editor.set((*cells)[at], values[at]);
    });
  });
}

}  // namespace refute::shrinker
