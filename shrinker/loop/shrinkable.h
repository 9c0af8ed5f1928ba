#pragma once

#include <rapidcheck/Shrinkable.h>

#include <memory>

#include "format/input.h"

namespace refute::shrinker {

// A legal input with its tree of shrinks, from the same passes as `shrink`. Every shrink is valid
// and smaller than its parent, and its own shrinks go on from where it was found, so rapidcheck's
// greedy descent halves and bisects. There is no repair, and no search once the passes are stuck.
rc::Shrinkable<format::Input> shrinkable(std::shared_ptr<const format::Format> format,
                                         format::Input input);

}  // namespace refute::shrinker
