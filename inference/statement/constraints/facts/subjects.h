#pragma once

#include <cstddef>
#include <vector>

#include "inference/statement/constraints/facts/slots.h"

namespace refute::inference::clauses {

// Where a reader of the statement is, for words such as "it" and "the string".
struct Focus {
  std::vector<VariableId> mentioned;  // by this sentence
  std::vector<VariableId> previous;   // the last subjects
  VariableId next = 0;                // the first variable that no earlier sentence has introduced
};

// Of an array, the count that the layout has; anything else is a string from now on.
Term length_of(Slots& slots, const Term& subject);

// The resolved terms that a "subject" of the phrase table stands for.
Terms resolve_subject(Slots& slots, const Focus& focus, const Term& subject);

}  // namespace refute::inference::clauses
