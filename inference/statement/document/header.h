#pragma once

#include "inference/statement/document/block.h"
#include "inference/statement/statement.h"

namespace refute::document {

// Moves the title, the labels and the limits from the blocks to the statement, and removes the
// site's navigation before them.
void take_header(Blocks& blocks, Statement& statement);

}  // namespace refute::document
