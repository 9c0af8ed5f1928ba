#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Exchanges two values wherever they occur in a group: "bab" becomes "aba".
Moves relabel(const IndexedInput& indexed) {
  return each_group(indexed, [&indexed](const SharedCells& cells) {
    auto labels = std::make_shared<std::vector<Value>>();
    for (const Cell cell : *cells) labels->push_back(indexed.value(cell));
    std::ranges::sort(*labels, simpler);
    labels->erase(std::unique(labels->begin(), labels->end()), labels->end());
    return near_pairs(labels->size(), [=](std::size_t first, std::size_t second) {
      return once([cells, left = (*labels)[first], right = (*labels)[second]](Editor& editor) {
        for (const Cell cell : *cells) {
          const Value value = editor.get(cell);
          if (value == left || value == right) editor.set(cell, value == left ? right : left);
        }
      });
    });
  });
}

}  // namespace refute::shrinker
