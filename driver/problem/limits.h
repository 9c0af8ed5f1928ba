#pragma once

#include <cstdint>

#include "driver/problem/yaml/value.h"

// Limits as people write them: a number, and perhaps a unit. Each throws UsageError for a value
// that no judge would set, which is usually one in the wrong unit.
namespace refute::problem {

// Far above any judge's, and below the usual limits when written in milliseconds or bytes.
constexpr int kMaxLimitSeconds = 900;
constexpr int kMaxLimitMegabytes = 1 << 20;

// `bare` is the worth in seconds of a number with no unit.
double seconds_in(const YamlValue& value, double bare = 1);

std::int64_t megabytes_in(const YamlValue& value);

}  // namespace refute::problem
