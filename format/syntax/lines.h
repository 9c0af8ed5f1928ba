#pragma once

#include <optional>
#include <string>

#include "format/syntax/declarations.h"

namespace refute::format::syntax {

// A keyword is free to name a field, as in `sum in 1..9` or `tree[n] in 1..n`.
bool starts_field(const Tokens& tokens);

// Parses a line of fields and literals to its end, and declares the fields in `block`.
Line parse_line(Declarations& declared, Tokens& tokens, BlockId block);

struct ParsedExtent {
  Extent extent;
  std::optional<FieldId> hidden_length;
};

// Parses `n`, `1..100` or `i in 2..n`, declaring in `block` the field that the last two need.
ParsedExtent parse_extent(Declarations& declared, Tokens& tokens, BlockId block,
                          const std::string& length_name);

}  // namespace refute::format::syntax
