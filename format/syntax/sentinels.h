#pragma once

#include "format/format.h"

namespace refute::format::syntax {

// Finds the lines that end each repeat or grid of unprinted length, and keeps its rounds from
// looking like them. Refuses one whose end cannot be recognised. Sets Format::may_be_misread.
void find_sentinels(Format& format);

}  // namespace refute::format::syntax
