#pragma once

#include <vector>

#include "format/syntax/declarations.h"

namespace refute::format::syntax {

// Takes the rest of a line of fields, and respells what statements write as plain declarations:
// `1 <= l <= r <= n`, `p[2..n] in 1..i - 1` and `a..z`. Every token keeps its place in the source.
std::vector<Token> expand_shorthand(const Declarations& declared, Tokens& tokens);

// What stands between the two ends of a range. Only an inequality gives anything but the default.
struct RangeDots {
  bool excludes_low = false;
  bool excludes_high = false;
  bool descending = false;  // the high end is written first
};

RangeDots expect_range_dots(Tokens& tokens);

}  // namespace refute::format::syntax
