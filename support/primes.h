#pragma once

#include <cstdint>
#include <optional>

namespace refute {

// Exact for every 64-bit number.
bool is_prime(std::int64_t number);

// Both ends are included.
std::optional<std::int64_t> least_prime_in(std::int64_t low, std::int64_t high);
std::optional<std::int64_t> greatest_prime_in(std::int64_t low, std::int64_t high);

}  // namespace refute
