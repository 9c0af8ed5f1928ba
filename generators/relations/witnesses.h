#pragma once

#include <cstdint>
#include <vector>

#include "generators/relations/relation_view.h"

namespace refute::generators {

// For an element whose subscripts are read after its array, as in `g[r][c] == "."`: the cells at
// which the relation may hold. Chance would not find them where they are few.
class Witnesses {
 public:
  Witnesses(Progress& progress, RelationView& view, std::size_t element);

  FieldId field() const { return view_.operands[element_].field; }

  // Changes a few values of the array's draft, if it has no such cell.
  void plant(bool replays);
  // The array is chosen anew.
  void forget() { is_listed_ = false; }

  // If `field` is a subscript: a value of `range` that leads to such a cell, `wish` if that does.
  Value aim(FieldId field, Range range, Value wish, bool replays);

 private:
  bool suits(Value value);
  void list(FieldId subscript);

  Progress& progress_;
  RelationView& view_;
  std::size_t element_;
  bool is_listed_ = false;
  std::vector<std::uint32_t> cells_;  // rising
};

}  // namespace refute::generators
