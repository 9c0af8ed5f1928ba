#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Exchanges two values wherever they occur in a group: "bab" becomes "aba".
Moves relabel(const Scene& scene) {
  return each_group(scene, [&scene](const SharedCells& cells) {
    auto labels = std::make_shared<std::vector<Value>>();
    for (const Cell cell : *cells) labels->push_back(scene.value(cell));
    std::ranges::sort(*labels, simpler);
    labels->erase(std::unique(labels->begin(), labels->end()), labels->end());
    return near_pairs(labels->size(), [=](std::size_t first, std::size_t second) {
      return once([cells, left = (*labels)[first], right = (*labels)[second]](Draft& draft) {
        for (const Cell cell : *cells) {
          const Value value = draft.get(cell);
          if (value == left || value == right) draft.set(cell, value == left ? right : left);
        }
      });
    });
  });
}

}  // namespace refute::shrinker
