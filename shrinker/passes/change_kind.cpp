#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Turns a line into each other kind of line, which takes over its values.
Moves change_kind(const Scene& scene) {
  return each(scene.format().fields.size(), [&scene](FieldId field) {
    if (scene.format().fields[field].role != format::Role::selector) return Moves{};
    return each(scene.input().columns[field].size(), [=, &scene](std::size_t index) {
      const Cell selector{field, index};
      return each(static_cast<std::size_t>(scene.high(selector)) + 1, [=](std::size_t kind) {
        return once([=](Draft& draft) { draft.set(selector, static_cast<Value>(kind)); });
      });
    });
  });
}

}  // namespace refute::shrinker
