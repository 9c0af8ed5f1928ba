#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Sets every value to its simplest. If only the shape matters, this one run makes most later
// candidates alike, and the cache answers for them.
Moves simplify_all(const IndexedInput&) {
  return once([](Editor& editor) {
    for (const Cell cell : editor.indexed().payload()) editor.set(cell, 0);
  });
}

}  // namespace refute::shrinker
