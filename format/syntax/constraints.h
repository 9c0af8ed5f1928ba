#pragma once

#include <span>

#include "format/syntax/tokens.h"

namespace refute::format::syntax {

bool is_constraint_keyword(const Token& token);

// Parses a constraint that is written in `block`, once every field has been declared, and gives it
// to the block over whose rounds it holds.
void parse_constraint(Format& format, std::span<const Token> line, BlockId block);

}  // namespace refute::format::syntax
