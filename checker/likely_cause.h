#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "checker/compare.h"

// Ways in which two outputs differ when it may not be the solution that is wrong.
namespace refute::checker {

struct WrappedNumber {
  std::string expected;
  std::string actual;
  int bits;
  // Not so if the answer is small: an infinity of 2^63 - 1 or 2^60 is also cut down to -1 or 0.
  bool is_conclusive;
};

// The first difference, if each is a number that was cut down to a signed 32 or 64 bits in
// `expected`, and is whole in `actual`.
std::optional<WrappedNumber> wrapped_number(std::string_view expected, std::string_view actual);

// A sentence that names the option or the fault to look at, if the difference suggests one.
std::optional<std::string> likely_cause(std::string_view expected, std::string_view actual,
                                        const Comparison& comparison, bool reference_can_overflow);

}  // namespace refute::checker
