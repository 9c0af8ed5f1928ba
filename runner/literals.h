#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace refute::runner {

// The distinct whole numbers written in a program, in rising order and without their signs.
// Understands 1e9, 1'000, 1_000, 0x3f, 1 << 20 and 10 ** 9; skips comments and strings.
std::vector<std::int64_t> integer_literals(std::string_view source_text);

}  // namespace refute::runner
