#pragma once

#include "shrinker/draft.h"

namespace refute::shrinker {

// Whether the format has a constraint that `mend` knows.
bool can_mend(const format::Format& format);

// Changes few values so that `distinct`, `sorted`, `sum` and `exactly` are likely to hold again
// after `edit`. Where a total is itself a printed value that `edit` left alone, the total gives
// way.
void mend(Draft& draft, const Draft& edit);

}  // namespace refute::shrinker
