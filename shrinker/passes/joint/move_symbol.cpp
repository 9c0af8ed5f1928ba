#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

Moves swap_with(const IndexedInput& indexed, Cell cell, std::size_t index) {
  const Cell other{cell.field, index};
  if (index <= cell.index || index >= indexed.input().columns[cell.field].size() ||
      !simpler(indexed.value(other), indexed.value(cell))) {
    return {};
  }
  return once([=](Editor& editor) { editor.swap(cell, other); });
}

}  // namespace

// Moves a symbol of a grid or string toward the end: all the way, down a row, or one cell on. The
// rows and columns that it leaves empty can then be erased.
Moves move_symbol(const IndexedInput& indexed) {
  return each_of(indexed.payload(), [&indexed](Cell cell) {
    const std::vector<ListId>& lists = indexed.axes().lists_of_field[cell.field];
    if (lists.empty() || indexed.excess(cell) == 0) return Moves{};
    const BlockId block = indexed.block_of(cell.field);
    const std::size_t round = indexed.enclosing(cell, block);
    return in_turn(
        {swap_with(indexed, cell, indexed.values(cell.field, block, round).end - 1),
         swap_with(indexed, cell, cell.index + indexed.elements(lists.back(), round).size()),
         swap_with(indexed, cell, cell.index + 1)});
  });
}

}  // namespace refute::shrinker
