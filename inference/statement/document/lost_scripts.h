#pragma once

#include "inference/statement/statement.h"

// A paste runs scripts into their line: 10^5 becomes 105, and a_i becomes ai. These restore them
// in a statement that has no script of the kind left. Each exponent gets a note.
namespace refute::document {

void restore_exponents(Statement& statement);
void restore_subscripts(Statement& statement);

}  // namespace refute::document
