#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Turns a grid on its side, along with the cells that point into it.
Moves transpose_grid(const IndexedInput& indexed) {
  return each(indexed.format().fields.size(), [&indexed](FieldId grid) {
    const std::vector<format::Extent>& dimensions = indexed.format().fields[grid].dimensions;
    if (dimensions.size() != 2 || dimensions[0].length.op != format::Expr::Op::field ||
        dimensions[1].length.op != format::Expr::Op::field) {
      return Moves{};
    }
    return once([&dimensions, grid](Editor& editor) {
      const auto exchange = [&editor](FieldId left, FieldId right) {
        const std::vector<std::vector<Value>>& columns = editor.indexed().input().columns;
        if (columns[left].size() != columns[right].size()) return;
        for (std::size_t at = 0; at < columns[left].size(); ++at)
          editor.swap({left, at}, {right, at});
      };
      editor.transpose(grid);
      exchange(dimensions[0].length.field, dimensions[1].length.field);
      const std::vector<format::Field>& fields = editor.indexed().format().fields;
      for (FieldId id = 0; id + 1 < fields.size(); ++id) {
        const std::optional<format::GridCoordinate>& row = fields[id].coordinate;
        if (row && row->grid == grid && row->dimension == 0) exchange(id, id + 1);
      }
    });
  });
}

}  // namespace refute::shrinker
