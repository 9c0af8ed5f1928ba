#pragma once

#include <cstddef>
#include <optional>

#include "generators/building/progress.h"

namespace refute::generators {

// A value of `range` near `wish` that lets the input go on. Adds its probes to `effort`.
std::optional<Value> settle(Progress& progress, FieldId field, Range range, Value wish,
                            std::size_t& effort);

}  // namespace refute::generators
