#pragma once

#include <optional>

#include "shrinker/edit/editor.h"

namespace refute::shrinker {

// Writes the edited input out in reading order. Each value is clamped to the bounds that earlier
// values now give it, and each list is cut, or padded with simplest values, to the length that they
// give it. Empty if some bounds admit no value, or if the input would grow far.
std::optional<format::Input> fit(const Editor& editor);

}  // namespace refute::shrinker
