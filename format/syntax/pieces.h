#pragma once

#include <span>

#include "format/syntax/declarations.h"

namespace refute::format::syntax {

// For the statements of a line with joins, separators or rounds, whose items are not all tokens:
// works out where each item ends, by what can follow it. Refuses a line that could not be read
// back.
void find_piece_ends(Declarations& declared, std::span<Statement> line);

}  // namespace refute::format::syntax
