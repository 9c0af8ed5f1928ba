#pragma once

#include <cstdint>

#include "driver/problem/setting.h"

// Limits as people write them: a number, and perhaps a unit. Each throws UsageError for a value
// that no judge would set, which is usually one in the wrong unit.
namespace refute::problem {

// `bare` is the worth in seconds of a number with no unit.
double seconds_in(const Setting& setting, double bare = 1);

std::int64_t megabytes_in(const Setting& setting);

}  // namespace refute::problem
