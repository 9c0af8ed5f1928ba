#pragma once

#include <optional>
#include <string>

#include "format/syntax/bound_parser.h"

namespace refute::format::syntax {

// A keyword is free to name a field, as in `sum in 1..9` or `tree[n] in 1..n`.
bool starts_field(const Tokens& tokens);

// Parses a line of fields and literals to its end, and declares the fields in `block`. If the line
// holds rounds, what stands before the returned part is added to the block.
Line parse_line(Declarations& declared, Tokens& tokens, BlockId block);

struct ParsedExtent {
  Extent extent;
  std::optional<FieldId> hidden_length;
};

// Parses `n`, `1..100` or `i in 2..n`, declaring in `block` the field that the last two need.
ParsedExtent parse_extent(Declarations& declared, Tokens& tokens, BlockId block,
                          const std::string& length_name);

// Parses what follows the `in` of a field whose name and shape are known. True if it has `words`.
bool parse_domain(const Declarations& declared, BoundParser& bounds, Tokens& tokens, Field& field);
FieldId declare_field(Declarations& declared, BoundParser& bounds, Field field);

// Parses ["YES", "NO"] or [-1, 1..n], also in braces.
void parse_value_list(const Declarations& declared, Tokens& tokens, Field& field);

// Parses `separator ","` if it comes next.
std::vector<Literal> accept_separator(const Format& format, Tokens& tokens);

// Parses "abc", "a".."z", or several of those side by side. Each character is listed once.
std::string parse_alphabet(const Format& format, Tokens& tokens);

// Refuses a string that holds anything but printable ASCII.
void require_printable(const Format& format, const Token& string);

}  // namespace refute::format::syntax
