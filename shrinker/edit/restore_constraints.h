#pragma once

#include "shrinker/edit/editor.h"

namespace refute::shrinker {

// Makes the constraints likely to hold again after `edit`, each by the code of its kind. Where a
// total is itself a printed value that `edit` left alone, the total gives way.
void restore_constraints(Editor& editor, const Editor& edit);

}  // namespace refute::shrinker
