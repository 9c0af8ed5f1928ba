#pragma once

#include <optional>

#include "shrinker/draft.h"

namespace refute::shrinker {

// Writes a draft out in reading order. Each value is clamped to the bounds that earlier values now
// give it, and each list is cut, or padded with simplest values, to the length that they give it.
// Empty if some bounds admit no value, or if the input would grow far.
std::optional<format::Input> fit(const Draft& draft);

}  // namespace refute::shrinker
