#pragma once

#include <optional>

#include "format/input.h"

namespace refute::shrinker {

// The same pattern at a smaller size: every list loses `share` of its length, from its middle, as
// far as the format allows. Nothing if no smaller input that format::validate accepts results.
std::optional<format::Input> cut_down(const format::Format& format, format::Input input,
                                      double share);

}  // namespace refute::shrinker
