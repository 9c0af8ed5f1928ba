#pragma once

#include "shrinker/edit/editor.h"

namespace refute::shrinker {

// Whether the format has a constraint that `restore_constraints` knows.
bool can_restore_constraints(const format::Format& format);

// Changes few values so that `distinct`, `sorted`, `sum` and `exactly` are likely to hold again
// after `edit`. Where a total is itself a printed value that `edit` left alone, the total gives
// way.
void restore_constraints(Editor& editor, const Editor& edit);

}  // namespace refute::shrinker
