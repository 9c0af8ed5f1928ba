#pragma once

#include "format/syntax/draft.h"

namespace refute::format::syntax {

// Parses what follows the `in` of a field whose name and shape are known, and declares it.
FieldId declare_with_domain(Draft& draft, Tokens& tokens, Field field);

}  // namespace refute::format::syntax
