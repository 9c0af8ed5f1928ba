#pragma once

#include "format/syntax/declarations.h"

namespace refute::format::syntax {

// Parses what follows the `in` of a field whose name and shape are known, and declares it.
FieldId declare_with_domain(Declarations& declared, Tokens& tokens, Field field);

}  // namespace refute::format::syntax
