#include "shrinker/passes/passes.h"

namespace refute::shrinker {

// Sets every value to its simplest. If only the shape matters, this one run makes most later
// candidates alike, and the cache answers for them.
Moves simplify_all(const Scene&) {
  return once([](Draft& draft) {
    for (const Cell cell : draft.scene().payload()) draft.set(cell, 0);
  });
}

}  // namespace refute::shrinker
