#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace refute {

// Both hashes are the same on every machine and in every release: stored files are named by them.
std::uint64_t hash64(std::string_view bytes, std::uint64_t seed = 0);

// 32 hexadecimal digits.
std::string hex_digest(std::string_view bytes);

}  // namespace refute
