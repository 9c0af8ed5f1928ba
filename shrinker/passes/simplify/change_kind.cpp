#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Turns a line into each other kind of line, which takes over its values.
Moves change_kind(const IndexedInput& indexed) {
  return each(indexed.format().fields.size(), [&indexed](FieldId field) {
    if (indexed.format().fields[field].role != format::Role::selector) return Moves{};
    return each(indexed.input().columns[field].size(), [=, &indexed](std::size_t index) {
      const Cell selector{field, index};
      return each(static_cast<std::size_t>(indexed.high(selector)) + 1, [=](std::size_t kind) {
        return once([=](Editor& editor) { editor.set(selector, static_cast<Value>(kind)); });
      });
    });
  });
}

}  // namespace refute::shrinker
