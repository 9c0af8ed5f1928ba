#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

Moves swap_with(const Scene& scene, Cell cell, std::size_t index) {
  const Cell other{cell.field, index};
  if (index <= cell.index || index >= scene.input().columns[cell.field].size() ||
      !simpler(scene.value(other), scene.value(cell))) {
    return {};
  }
  return once([=](Draft& draft) { draft.swap(cell, other); });
}

}  // namespace

// Moves a symbol of a grid or string toward the end: all the way, down a row, or one cell on. The
// rows and columns that it leaves empty can then be erased.
Moves move_symbol(const Scene& scene) {
  return each_cell(scene, [&scene](Cell cell) {
    const std::vector<ListId>& lists = scene.axes().lists_of_field[cell.field];
    if (lists.empty() || scene.excess(cell) == 0) return Moves{};
    const BlockId block = scene.format().fields[cell.field].block;
    const std::size_t round = scene.enclosing(cell, block);
    return in_turn({swap_with(scene, cell, scene.values(cell.field, block, round).end - 1),
                    swap_with(scene, cell, cell.index + scene.elements(lists.back(), round).size()),
                    swap_with(scene, cell, cell.index + 1)});
  });
}

}  // namespace refute::shrinker
