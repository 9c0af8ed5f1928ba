#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace refute::runner {

// The distinct whole numbers written in a program, in rising order and without their signs.
// Understands 1e9, 1'000, 1_000, 0x3f, 1 << 20 and 10 ** 9; skips comments and strings.
std::vector<std::int64_t> integer_literals(std::string_view source_text);

// The same for whole expressions of numbers, with + - * ** << and casts: 1e9 + 7, (1LL << 61) - 1.
std::vector<std::int64_t> integer_constants(std::string_view source_text);

// The distinct names, in lower case, and symbols of a program, sorted. Skips comments, strings and
// the names of included headers.
std::vector<std::string> code_words(std::string_view source_text);

// Whether some statement multiplies a variable into itself with no `%`, as `h[i] = h[i - 1] * b +
// c` does. Reading digits, by 2 or 10, does not count.
bool multiplies_without_modulus(std::string_view source_text);

// The text with `by` added to each plain number from `least` to `most`.
std::string with_literals_raised(std::string_view source_text, std::int64_t least,
                                 std::int64_t most, std::int64_t by);

}  // namespace refute::runner
