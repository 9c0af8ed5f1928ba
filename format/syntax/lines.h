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

// Parses what follows the `in` of a field whose name and shape are known, and declares it.
FieldId declare_with_domain(Declarations& declared, Tokens& tokens, Field field);

// Parses "abc", "a".."z", or several of those side by side. Each character is listed once.
std::string parse_alphabet(const Format& format, Tokens& tokens);

// Refuses a string that holds anything but printable ASCII.
void require_printable(const Format& format, const Token& string);

}  // namespace refute::format::syntax
